"""What the grader has to say about a submission, and the status that follows from it."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from ctxlab.i18n import Translator, translator


class Status(IntEnum):
    """A submission takes the highest status among its notes."""

    graded = 0
    repaired = 1
    review = 2
    unreadable = 3
    missing = 4


class Note(NamedTuple):
    status: Status
    message: str
    values: dict[str, object]
    for_student: bool

    def text(self, t: Translator | None = None) -> str:
        return (t or translator("en"))(self.message, **self.values)


def shared(status: Status, message: str, /, **values: object) -> Note:
    """For the teacher and the student. `message` is a catalogue entry."""
    return Note(status, message, values, True)


def private(status: Status, message: str) -> Note:
    """For the teacher alone."""
    return Note(status, message, {}, False)


def status_of(notes: Iterable[Note]) -> Status:
    return max((note.status for note in notes), default=Status.graded)
