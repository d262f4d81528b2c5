"""`ctxlab grade` beside tuned stock nbgrader: cold starts, confinement on, feedback included on both sides."""

import random
import resource
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from support.grading import TASKS, Classroom

JOBS = 2
# Stock sometimes waits out a whole cell timeout for no reason. Such a run is repeated, not counted.
STOCK_TRIES = 3


def make_class(root, size):
    room, draw = Classroom(root), random.Random(size)
    for number in range(size):
        wrong = [task for task in TASKS if draw.random() < 0.25]
        essay = f"Answer number {number}." if draw.random() < 0.7 else None
        room.hand_in(f"{'ab'[number % JOBS]}{number:04}", room.work().solve(wrong, essay))
    return room


def timed(work):
    """Seconds on the clock, and on the processor in every child process."""

    def processor():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, used = time.perf_counter(), processor()
    work()
    return time.perf_counter() - began, processor() - used


def ours(room):
    command = room.command("--jobs", JOBS)
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))


def stock(folder, size):
    """Releasing the assignment is left out of stock's time, though ours includes it."""
    halves = [f"--student={letter}*" for letter in "ab"[:size]]

    def grade():
        for step in (["autograde", "--Execute.shutdown_kernel=immediate"], ["generate_feedback"]):
            processes = [room.stock(*step, "ps1", half, stderr=subprocess.DEVNULL) for half in halves]
            assert {process.wait() for process in processes} == {0}, "stock nbgrader failed"

    for attempt in range(STOCK_TRIES):
        room = make_class(folder / f"stock-{size}-{attempt}", size)
        assert room.stock("generate_assignment", "ps1").wait() == 0
        seconds = timed(grade)
        if not any("CellTimeoutError" in path.read_text() for path in room.root.glob("autograded/*/*/*.ipynb")):
            return room, seconds
    raise RuntimeError("stock nbgrader stalled in every run")


def peak_memory(room):
    """Of all processes together, with shared pages counted once."""
    peak = 0
    with psutil.Popen(room.command("--jobs", JOBS), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            total = 0
            with suppress(psutil.Error):
                for member in [process, *process.children(recursive=True)]:
                    with suppress(psutil.Error):
                        total += member.memory_full_info().pss
            peak = max(peak, total)
            time.sleep(0.2)
    return peak


def run(quick):
    usual = 10 if quick else 100
    rows, seconds = [], {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for size in (1, usual):
            room = make_class(folder / f"ours-{size}", size)
            seconds[size], processor = ours(room)
            peer, (peer_seconds, peer_processor) = stock(folder, size)
            assert room.cell_scores() == peer.cell_scores()
            target = {1: "; target: no slower", 100: "; target: 10x"}.get(size, "")
            rows.append(
                (
                    f"ctxlab grade, class of {size}",
                    f"{seconds[size]:.1f} s ({processor:.1f} s CPU): {peer_seconds / seconds[size]:.1f}x as fast",
                    f"stock nbgrader {peer_seconds:.1f} s ({peer_processor:.1f} s CPU){target}",
                )
            )
        large = 10 * usual
        taken, _ = ours(make_class(folder / "large", large))
        rows.append(
            (f"ctxlab grade, class of {large:,}", f"{taken:.1f} s", f"linear: under {10 * seconds[usual]:.0f} s")
        )
        memory = peak_memory(make_class(folder / "memory", large))
        rows.append((f"ctxlab grade, class of {large:,}, memory", f"{memory / 2**20:.0f} MB", "under 1 GB"))
    return rows
