"""Grading a class, from the download to the reports."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.course import Course
from ctxlab.grading.gradebook import Book
from ctxlab.grading.grader import Grader
from ctxlab.grading.intake.collect import collect
from ctxlab.grading.intake.enrolment import enrol
from ctxlab.grading.intake.roster import read_roster
from ctxlab.grading.master import Assignment
from ctxlab.grading.notes import Status, private
from ctxlab.grading.publish import publish
from ctxlab.grading.report import class_report
from ctxlab.grading.result import Result
from ctxlab.grading.session import Engine
from ctxlab.grading.table import grades_csv
from ctxlab.grading.warming import worth_importing_once
from ctxlab.writing import write_whole

# Results are written in batches. A kill loses at most one, which the next run grades again.
_BATCH_SIZE = 25
_BATCH_SECONDS = 2
_BATCH_BYTES = 100 * limits.MB


@dataclass
class Options:
    assignment: str
    course: Path = Path()
    download: Path | None = None
    roster: Path | None = None
    jobs: int = 1
    timeout: float | None = None


@dataclass
class Summary:
    course: Course
    assignment: Assignment
    results: list[Result]
    remarks: list[str]


def grade(options: Options, engine: Engine, progress: Callable[[int, int], None]) -> Summary:
    course = Course(options.course, options.assignment)
    roster = read_roster(options.roster) if options.roster else []
    assignment = Assignment(course)
    secrets = [*course.secrets(), Path.home(), *filter(None, [options.download, options.roster])]
    engine.prepare([str(path.resolve()) for path in secrets], worth_importing_once(assignment))
    download = options.download
    if download and download.resolve() == (course.root / course.settings.submitted_directory).resolve():
        download = None
    if not download and not course.submitters():
        place = course.submitted("STUDENT")
        raise CourseError(f"There is nothing to grade. Give a zip file or a folder, or put notebooks in {place}.")
    try:
        with ExitStack() as stack:
            course.reports.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(course.reports.parent / ".lock", blocking=False))
            book = stack.enter_context(closing(Book(course, assignment)))
            engine.wait_until_ready()
            remarks = collect(course, download, assignment.masters, roster, book.students()) if download else []
            results, missing = enrol(course, roster, book.students(), book.due is not None)
            grader = Grader(course, assignment, engine, options.jobs, options.timeout)
            for batch in _batches(grader.run(results, progress)):
                _record(course, assignment, book, batch)
            if book.due and (untimed := sum(r.score is not None and not r.timestamp for r in results)):
                remarks.append(f"Submissions with no timestamp.txt, whose lateness is unknown: {untimed}.")
            results = sorted(results + missing, key=lambda result: result.student)
            write_whole(
                course.reports / "report.html", class_report(course, assignment, results).encode(errors="replace")
            )
            _write_table(course.reports / "grades.csv", grades_csv(assignment, results))
    except Timeout:
        raise CourseError("Another `ctxlab grade` is running on this course. Try again when it has finished.") from None
    except DBAPIError as error:
        raise CourseError(
            f"The gradebook could not be used: {error.orig}. If it is in use, run this again; if it comes from an "
            "older nbgrader, back it up and run `nbgrader db upgrade`."
        ) from None
    return Summary(course, assignment, results, remarks)


def _write_table(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except PermissionError:
        raise CourseError(f"The marks are saved, but {path} is open in another program. Close it and rerun.") from None


def _record(course: Course, assignment: Assignment, book: Book, batch: list[Result]) -> None:
    # The gradebook first: it compares marked answers with the autograded notebooks that are about to be replaced.
    book.save(batch)
    for result in batch:
        try:
            publish(course, assignment, result)
        except (OSError, ValueError, RecursionError) as error:
            result.notes.append(private(Status.review, f"Its files could not be written: {error!r}"))
        result.forget_content()


def _batches(results: Iterator[Result]) -> Iterator[list[Result]]:
    batch: list[Result] = []
    began, size = time.monotonic(), 0
    for result in results:
        batch.append(result)
        size += sum(len(content) for content, _ in result.files.values())
        if len(batch) >= _BATCH_SIZE or size > _BATCH_BYTES or time.monotonic() - began > _BATCH_SECONDS:
            yield batch
            batch, began, size = [], time.monotonic(), 0
    yield batch
