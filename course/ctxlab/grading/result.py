"""Where one student stands: what the gradebook, the feedback and the reports are all made from."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ctxlab.grading.course import Course
from ctxlab.grading.exercises import Outcome
from ctxlab.grading.master import MasterCell
from ctxlab.grading.notebook import Unreadable, read_notebook
from ctxlab.grading.notes import Note, Status, status_of
from ctxlab.grading.scoring import Scored
from ctxlab.grading.session import Files

# The names of a notebook and of a cell in it.
type CellKey = tuple[str, str]


class Mark(NamedTuple):
    auto: float | None
    manual: float | None
    extra: float | None

    @property
    def is_marked(self) -> bool:
        return self.manual is not None or self.extra is not None

    @property
    def awaits_teacher(self) -> bool:
        return self.auto is None and not self.is_marked

    @property
    def score(self) -> float:
        return ((self.auto or 0) if self.manual is None else self.manual) + (self.extra or 0)


@dataclass(eq=False)
class Result:
    student: str
    name: str
    notes: list[Note] = field(default_factory=list)
    timestamp: datetime | None = None
    notebooks: list[Scored] = field(default_factory=list)
    files: Files = field(default_factory=dict)
    marks: dict[CellKey, Mark] = field(default_factory=dict)
    comments: dict[CellKey, str] = field(default_factory=dict)
    outcomes: dict[CellKey, Outcome] = field(default_factory=dict)
    penalty: float = 0.0
    language: str = ""
    feedback_link: str = ""

    @property
    def status(self) -> Status:
        return status_of(self.notes)

    @property
    def score(self) -> float | None:
        if self.status >= Status.unreadable:
            return None
        return max(0.0, sum(mark.score for mark in self.marks.values()) - self.penalty)

    @property
    def awaiting(self) -> list[CellKey]:
        return [key for key, mark in self.marks.items() if mark.awaits_teacher] if self.score is not None else []

    def changed_since_marking(self, course: Course, scored: Scored, cell: MasterCell) -> bool:
        """Compared with autograded/, which the teacher saw. A mark on a test or a task is about every answer."""
        try:
            seen = read_notebook(course.autograded(self.student) / f"{scored.master.name}.ipynb")
        except Unreadable, OSError:
            return False
        before = {found.name: found.source for found in seen.cells}
        return any(
            # An exercise that was added since has changed only if it has an answer.
            before.get(step.ours.name, step.ours.source) not in (step.source, node.source)
            for step, node in scored.cells
            if step.ours and step.ours.is_answer and (step.ours is cell or not cell.is_answer)
        )

    def forget_content(self) -> None:
        """Only the marks are needed for the class's reports, so memory stays flat."""
        self.notebooks, self.files = [], {}
