"""`ctxlab grade` as the teacher sees it: a progress bar, then a summary."""

import gc
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from ctxlab.grading.session import Engine

if TYPE_CHECKING:
    from ctxlab.grading.pipeline import Summary

_LISTED = 15


def grade_class(*, trust: bool, **options: Any) -> None:
    began = time.monotonic()
    # The sandbox warms up on another core while this process imports nbgrader.
    with closing(_engine(trust)) as engine:
        with _quick_imports():
            from ctxlab.grading.pipeline import Options, grade
        with _progress() as progress:
            summary = grade(Options(**options), engine, progress)
    _summarise(summary, time.monotonic() - began)


def _engine(trust: bool) -> Engine:
    if not trust:
        from ctxlab.grading.sandbox.client import Sandbox

        return Sandbox()
    with _quick_imports():
        from ctxlab.grading.kernels import Kernels
    return Kernels()


@contextmanager
def _quick_imports() -> Iterator[None]:
    """jsonschema spends a second compiling an optional grammar for IRIs, which no notebook schema uses."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault("rfc3987_syntax", None)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        if modules["rfc3987_syntax"] is None:
            del modules["rfc3987_syntax"]


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield _progress_lines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _progress_lines() -> Callable[[int, int], None]:
    """For a log file: a line for each tenth."""
    shown: set[int] = set()

    def report(done: int, total: int) -> None:
        if done and (tenth := 10 * done // total) and tenth not in shown:
            shown.add(tenth)
            print(f"Grading {done}/{total}", file=sys.stderr)

    return report


def _summarise(summary: Summary, seconds: float) -> None:
    from ctxlab.grading.intake.names import plain
    from ctxlab.grading.notes import Status
    from ctxlab.grading.table import points, remarks

    results, course = summary.results, summary.course
    counts = Counter(result.status for result in results)
    tally = ", ".join(f"{counts[status]} {status.name}" for status in Status if counts[status])
    lines = [f"{course.assignment}: {tally or 'nobody to grade'}, in {seconds:.1f} s."]
    if scores := [result.score for result in results if result.score is not None]:
        lines.append(f"Mean score: {sum(scores) / len(scores):.1f} of {points(summary.assignment.max_score)}.")
    attention = [result for result in results if result.status in (Status.review, Status.unreadable)]
    for result in attention[:_LISTED]:
        lines.append(f"  {result.status.name:<10} {plain(result.student)}: {' '.join(remarks(result))[:300]}")
    if len(attention) > _LISTED:
        lines.append(f"  ... and {len(attention) - _LISTED} more, in the report.")
    if waiting := sum(len(result.awaiting) for result in results):
        lines.append(f"Answers to mark: {waiting}. Mark them in the formgrader, then run this command again.")
    lines += summary.remarks
    lines += [f"Grades:   {course.reports / 'grades.csv'}", f"Report:   {course.reports / 'report.html'}"]
    lines.append(f"Feedback: {course.feedback('*')}")
    print("\n".join(lines))
