"""One assignment of an nbgrader course: its settings and where its files are."""

import glob
import logging
from contextlib import chdir
from difflib import get_close_matches
from pathlib import Path

from jupyter_core.paths import jupyter_config_path
from nbgrader.coursedir import CourseDirectory
from sqlalchemy import make_url
from traitlets import TraitError
from traitlets.config.loader import Config, PyFileConfigLoader

from ctxlab.errors import CourseError

# nbgrader reports what it does as log records; the grader reports through notes.
QUIET = logging.Logger("nbgrader", logging.CRITICAL)
_ANYONE = "\0"


class Course:
    def __init__(self, folder: Path, assignment: str) -> None:
        if not folder.is_dir():
            raise CourseError(f"There is no folder {folder}. Give --course the folder with nbgrader_config.py.")
        with chdir(folder):
            self.config = _load_config()
            try:
                self.settings = CourseDirectory(config=self.config, log=QUIET)
            except TraitError as error:
                raise CourseError(f"Correct nbgrader_config.py: {error}") from None
            self.root = Path(self.settings.root)
            url = make_url(self.settings.db_url)
            self.database_file = Path(url.database).resolve() if url.drivername == "sqlite" and url.database else None
        self.database_url = f"sqlite:///{self.database_file}" if self.database_file else self.settings.db_url
        self.assignment = Path(assignment).name
        self.source = self._folder(self.settings.source_directory, ".")
        self.reports = self.root / "reports" / self.assignment
        self.ignore: list[str] = self.settings.ignore
        if not any(self.source.glob("*.ipynb")):
            known = sorted(path.name for path in self.source.parent.glob("*") if any(path.glob("*.ipynb")))
            close = get_close_matches(assignment, known, 1) or [name for name in known if name.startswith(assignment)]
            advice = f"Choose one of: {', '.join(known)}." if known else "Run this in the course, or give --course."
            raise CourseError(
                f"There is no master notebook in {self.source}. " + (f"Did you mean {close[0]}?" if close else advice)
            )

    def submitted(self, student: str) -> Path:
        return self._folder(self.settings.submitted_directory, student)

    def autograded(self, student: str) -> Path:
        return self._folder(self.settings.autograded_directory, student)

    def feedback(self, student: str) -> Path:
        return self._folder(self.settings.feedback_directory, student)

    def submitters(self) -> list[str]:
        before, _, after = str(self.submitted(_ANYONE)).partition(_ANYONE)
        found = glob.glob(f"{glob.escape(before)}*{glob.escape(after)}")  # noqa: PTH207
        return sorted(path[len(before) : len(path) - len(after)] for path in found if Path(path).is_dir())

    def is_excluded(self, student: str) -> bool:
        return student in self.settings.student_id_exclude.split(",")

    def secrets(self) -> list[Path]:
        """Any of these can be configured to lie outside the root."""
        steps = ("source", "source_with_tests", "solution", "submitted", "autograded", "feedback")
        folders = [self.root / getattr(self.settings, f"{step}_directory") for step in steps]
        return [self.root, self.source, *folders, *filter(None, [self.database_file])]

    def _folder(self, step: str, student: str) -> Path:
        return Path(self.settings.format_path(step, student, self.assignment))


def _load_config() -> Config:
    """The files that nbgrader reads, in its order."""
    config = Config()
    for folder in [*map(Path, reversed(jupyter_config_path())), Path.cwd()]:
        if (path := Path(folder, "nbgrader_config.py")).is_file():
            try:
                config.merge(PyFileConfigLoader(path.name, str(folder), log=QUIET).load_config())
            except Exception as error:
                raise CourseError(f"{path} could not be run: {error!r}") from None
    return config
