"""What a course is made of. Words are not here: see `texts`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ctxlab.authoring.percent import Section

WRITTEN_STUB = "✍️ …"

type ExerciseKind = Literal["function", "text", "choice", "written"]


@dataclass(frozen=True)
class Exercise:
    """The public part. `id` is also the Python name that the student defines."""

    lesson: str
    id: str
    kind: ExerciseKind
    points: int
    graded: bool
    stub: str
    given: Section | None = None
    rules: Section | None = None
    lines: tuple[int, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.lesson}/{self.id}"

    @property
    def answer_cell_id(self) -> str:
        return self.id

    @property
    def test_cell_id(self) -> str:
        return f"{self.id}-test"


@dataclass(frozen=True)
class Cell:
    """`name` is the block of a prose cell, or the id of a quiz or exercise. A quiz's `source` shows it."""

    kind: Literal["prose", "code", "quiz", "exercise"]
    id: str
    name: str = ""
    source: str = ""


@dataclass(frozen=True)
class Objective:
    text: str
    widgets: tuple[str, ...]
    exercises: tuple[str, ...]


@dataclass(frozen=True)
class TeacherNotes:
    objectives: tuple[Objective, ...]
    timing: tuple[tuple[int, str], ...]
    stumbles: tuple[str, ...]
    discussion: tuple[str, ...]
    procedure: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Lesson:
    """With no `cells` it is an assignment alone, such as the concept quiz.

    Its texts are read once and kept by its identity. Load it again to see an edit.
    """

    root: Path
    slug: str
    minutes: int
    notes: TeacherNotes
    cells: tuple[Cell, ...]
    assignment: tuple[Cell, ...]
    exercises: dict[str, Exercise]

    @property
    def folder(self) -> Path:
        return self.root / "course" / "lessons" / self.slug

    @property
    def private_folder(self) -> Path:
        return self.root / "solutions" / self.slug / "private"

    @property
    def points(self) -> int:
        return sum(exercise.points for exercise in self.exercises.values())

    def notebook_path(self, lang: str) -> Path:
        return self.root / "course" / lang / f"{self.slug}.ipynb"

    def assignment_path(self, lang: str) -> Path:
        return self.root / "exercises" / lang / self.slug / f"{self.slug}.ipynb"
