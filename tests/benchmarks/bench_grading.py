"""`ctxlab grade` beside tuned stock nbgrader: cold starts, confinement on, feedback included on both sides."""

import subprocess
import time
from contextlib import suppress
from importlib.metadata import version

import peers
import psutil
from generated import chance
from measuring import RUN, Row, both, clock, process, scratch
from support.grading import TASKS, Classroom

JOBS = 2
# Stock sometimes waits out a whole cell timeout for no reason. Such a run is repeated, not counted.
STOCK_TRIES = 3


def make_class(size):
    room, draw = Classroom(scratch() / "class"), chance(size)
    for number in range(size):
        wrong = [task for task in TASKS if draw.random() < 0.25]
        essay = f"Answer number {number}." if draw.random() < 0.7 else None
        room.hand_in(f"{'ab'[number % JOBS]}{number:04}", room.work().solve(wrong, essay))
    return room


def stock(size, scores):
    """Releasing the assignment is left out of stock's time, though ours includes it."""
    halves = [f"--student={letter}*" for letter in "ab"[:size]]

    def grade():
        for step in (["autograde", "--Execute.shutdown_kernel=immediate"], ["generate_feedback"]):
            processes = [room.stock(*step, "ps1", half, stderr=subprocess.DEVNULL) for half in halves]
            assert {process.wait() for process in processes} == {0}, "stock nbgrader failed"

    for _ in range(STOCK_TRIES):
        room = make_class(size)
        assert room.stock("generate_assignment", "ps1").wait() == 0
        taken = clock(grade)
        if not any("CellTimeoutError" in path.read_text() for path in room.root.glob("autograded/*/*/*.ipynb")):
            assert room.cell_scores() == scores, "its scores are not ours"
            return taken
    raise RuntimeError("stock nbgrader stalled in every run")


def peak_memory(room):
    """Of all processes together, with shared pages counted once."""
    peak = 0
    with psutil.Popen(room.command("--jobs", JOBS), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as grader:
        while grader.poll() is None:
            total = 0
            with suppress(psutil.Error):
                for member in [grader, *grader.children(recursive=True)]:
                    with suppress(psutil.Error):
                        total += member.memory_full_info().pss
            peak = max(peak, total)
            time.sleep(0.2)
    return f"{peak / 1e6:.0f} MB"


def _row(sizes, aim):
    """Stock runs on classes of up to 100 only, to keep the run short."""
    rooms = {size: make_class(size) for size in sizes}
    ours = [process(*room.command("--jobs", JOBS)) for room in rooms.values()]
    compared = [size for size in sizes if size <= 100]
    name = f"stock nbgrader {version('nbgrader')}, on {' and '.join(map(str, compared))}"
    peer = peers.beside(name, lambda: [stock(size, rooms[size].cell_scores()) for size in compared], ours)
    return Row("`ctxlab grade`", f"a class of {sizes[0]}", ours, f"{peer}; aim: {aim}")


def rows():
    yield _row((1, 10), "no slower")
    if not RUN.quick:
        yield _row((100, 1000), "0.1x its time, and linear")
    size = 10 if RUN.quick else 100
    yield Row(
        "`ctxlab grade`, memory",
        f"a class of {size}",
        both(lambda scale: peak_memory(make_class(size * scale))),
        "1 GB",
    )
