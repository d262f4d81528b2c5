"""Reading, running and scoring submissions, several at once."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice

from ctxlab.errors import CourseError
from ctxlab.grading.course import Course
from ctxlab.grading.execution import execute
from ctxlab.grading.master import Assignment
from ctxlab.grading.notes import Status, private
from ctxlab.grading.result import Result
from ctxlab.grading.scoring import Scored, Scorer
from ctxlab.grading.session import Engine
from ctxlab.grading.submission import Submission, read_submission

_DEFAULT_TIMEOUT = 30


class Grader:
    def __init__(
        self, course: Course, assignment: Assignment, engine: Engine, jobs: int, timeout: float | None
    ) -> None:
        self._course, self._assignment, self._engine = course, assignment, engine
        self._jobs = jobs
        self._scorer = Scorer(course)
        configured = course.config.Execute.get(
            "timeout", course.config.ExecutePreprocessor.get("timeout", _DEFAULT_TIMEOUT)
        )
        # nbgrader spells "no limit" as None or -1. A day stands in for it.
        self._timeout = float(timeout or (configured if configured and configured > 0 else 86_400))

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
