"""Grading a class, from the download to the reports."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from ctxlab.errors import CourseError
from ctxlab.grading.course import Course
from ctxlab.grading.execution import execute
from ctxlab.grading.gradebook import Book
from ctxlab.grading.intake.collect import collect
from ctxlab.grading.intake.enrolment import enrol
from ctxlab.grading.intake.roster import read_roster
from ctxlab.grading.master import Assignment
from ctxlab.grading.notes import Status, private
from ctxlab.grading.publish import publish
from ctxlab.grading.report import class_report
from ctxlab.grading.result import Result
from ctxlab.grading.scoring import Scored, Scorer
from ctxlab.grading.session import Engine
from ctxlab.grading.submission import Submission, read_submission
from ctxlab.grading.table import grades_csv
from ctxlab.grading.warming import worth_importing_once
from ctxlab.writing import write_whole

_DEFAULT_TIMEOUT = 30
# Results are written in batches. A kill loses at most one, which the next run grades again.
_BATCH_SIZE = 25
_BATCH_SECONDS = 2
_BATCH_BYTES = 100 * 2**20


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
            _Batches(course, assignment, book).record(
                _Grader(course, assignment, engine, options).run(results, progress)
            )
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


class _Grader:
    def __init__(self, course: Course, assignment: Assignment, engine: Engine, options: Options) -> None:
        self._course, self._assignment, self._engine = course, assignment, engine
        self._jobs = options.jobs
        self._scorer = Scorer(course)
        configured = course.config.Execute.get(
            "timeout", course.config.ExecutePreprocessor.get("timeout", _DEFAULT_TIMEOUT)
        )
        # nbgrader spells "no limit" as None or -1. A day stands in for it.
        self._timeout = float(options.timeout or (configured if configured and configured > 0 else 86_400))

    def run(self, results: list[Result], progress: Callable[[int, int], None]) -> Iterator[Result]:
        """Only a few submissions are in memory at a time."""
        waiting = iter(results)
        running: dict[Future[list[Scored]], Result] = {}
        pool = ThreadPoolExecutor(self._jobs)
        done = 0
        try:
            while done < len(results):
                progress(done, len(results))
                for result in islice(waiting, 2 * self._jobs - len(running)):
                    running[pool.submit(self._score, self._read(result))] = result
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    done += 1
                    yield self._finish(running.pop(future), future)
            progress(done, len(results))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _read(self, result: Result) -> Submission:
        try:
            submission = read_submission(self._course, self._assignment, result.student)
        except Exception as error:
            submission = Submission(result.student, [private(Status.unreadable, f"It could not be read: {error!r}")])
        result.notes += submission.notes
        result.timestamp, result.files = submission.timestamp, submission.files
        return submission

    def _score(self, submission: Submission) -> list[Scored]:
        notebooks = []
        for rebuilt in submission.notebooks:
            tries: list[Scored] = []
            for steps in rebuilt.orders:
                if not tries or not tries[0].passes_every_test:
                    tries.append(self._scorer.score(rebuilt, execute(self._engine, submission, steps, self._timeout)))
            notebooks.append(max(tries, key=lambda scored: scored.total))
        return notebooks

    def _finish(self, result: Result, future: Future[list[Scored]]) -> Result:
        try:
            result.notebooks = future.result()
        except CourseError:
            raise
        except Exception as error:
            result.notes.append(private(Status.unreadable, f"It could not be run: {error!r}"))
        for scored in result.notebooks:
            result.notes += scored.notes
            result.language = result.language or scored.language
            result.outcomes |= {(scored.master.name, name): outcome for name, outcome in scored.outcomes.items()}
        return result


class _Batches:
    def __init__(self, course: Course, assignment: Assignment, book: Book) -> None:
        self._course, self._assignment, self._book = course, assignment, book

    def record(self, results: Iterator[Result]) -> None:
        batch: list[Result] = []
        began, size = time.monotonic(), 0
        for result in results:
            batch.append(result)
            size += sum(len(content) for content, _ in result.files.values())
            if len(batch) >= _BATCH_SIZE or size > _BATCH_BYTES or time.monotonic() - began > _BATCH_SECONDS:
                self._write(batch)
                batch, began, size = [], time.monotonic(), 0
        self._write(batch)

    def _write(self, batch: list[Result]) -> None:
        # The gradebook first: it compares marked answers with the autograded notebooks that are about to be replaced.
        self._book.save(batch)
        for result in batch:
            try:
                publish(self._course, self._assignment, result)
            except (OSError, ValueError, RecursionError) as error:
                result.notes.append(private(Status.review, f"Its files could not be written: {error!r}"))
            result.forget_content()
