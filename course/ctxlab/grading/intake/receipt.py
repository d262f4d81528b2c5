"""Where each folder in submitted/ came from, so that a later download reaches the same student and their marks."""

import json
from typing import NamedTuple

from ctxlab.errors import CourseError
from ctxlab.grading.course import Course
from ctxlab.writing import write_whole

_FORMAT = 1


class Receipt(NamedTuple):
    """`system` is moodle, canvas or files, and `number` is the student's number in the first two."""

    system: str
    number: str
    name: str
    listed_as: str = ""
    """The student's id on the list that they were matched with."""
    late: bool = False
    problems: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.system}:{self.number or self.name}"


class Receipts(dict[str, Receipt]):
    """By student id. They lie beside the students' folders, where no student can write."""

    def __init__(self, course: Course) -> None:
        self._path = course.root / course.settings.submitted_directory / f".ctxlab-{course.assignment}.json"
        if not self._path.exists():
            return
        try:
            for student, fields in json.loads(self._path.read_bytes())["students"].items():
                self[student] = Receipt(**{**fields, "problems": tuple(fields["problems"])})
        except ValueError, LookupError, TypeError:
            raise CourseError(
                f"{self._path} is damaged. Restore it, or delete it and give the download again."
            ) from None

    def save(self) -> None:
        students = {student: receipt._asdict() for student, receipt in self.items()}
        write_whole(self._path, json.dumps({"format": _FORMAT, "students": students}, indent=1).encode())
