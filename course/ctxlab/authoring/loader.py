"""From `course/lessons/` to the model. Runs no author's code and reads nothing private."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path

from ctxlab.authoring.files import read_source
from ctxlab.authoring.model import WRITTEN_STUB, Cell, Exercise, ExerciseKind, Lesson, Objective, TeacherNotes
from ctxlab.authoring.percent import Section, blame, read_sections
from ctxlab.errors import CourseError

DEFAULT_POINTS = {"exercise": 2, "choice": 1, "written": 0}
_DIRECTIVE = re.compile(
    r"(prose|quiz|code) ([a-z][a-z0-9_-]{0,39})|(exercise|choice|written) ([a-z][a-z0-9_]{0,39})(?: points=([1-9]\d?))?"
)


def find_root(start: Path) -> Path:
    for folder in (start.resolve(), *start.resolve().parents):
        if (folder / "nbgrader_config.py").is_file() and (folder / "course").is_dir():
            return folder
    raise CourseError(f"{start.resolve()} is not in a clone of the course. Go there, or name it with --course.")


def lesson_slugs(root: Path) -> list[str]:
    return sorted(path.parent.name for path in root.glob("course/lessons/[0-9][0-9]-*/lesson.toml"))


def find_slug(root: Path, wanted: str) -> str:
    """A lesson by its folder name or its number."""
    slugs = lesson_slugs(root)
    for slug in slugs:
        if Path(wanted).name.lower().zfill(2) in (slug, slug[:2]):
            return slug
    raise CourseError(f"There is no course/lessons/{wanted}/lesson.toml. The lessons are: {', '.join(slugs)}.")


def load_lesson(root: Path, slug: str) -> Lesson:
    folder = root / "course" / "lessons" / slug
    exercises: dict[str, Exercise] = {}
    cells = _read_cells(folder / "lesson.py", exercises, graded=False)
    assignment = _read_cells(folder / "assignment.py", exercises, graded=True)
    if not cells and not assignment:
        raise CourseError(f"{folder}: write a lesson.py, an assignment.py or both.")
    minutes, notes = _read_notes(folder / "lesson.toml", exercises)
    return Lesson(root, slug, minutes, notes, cells, assignment, exercises)


def _read_cells(path: Path, exercises: dict[str, Exercise], graded: bool) -> tuple[Cell, ...]:
    if not path.exists():
        return ()
    cells = []
    anchor, unnamed = "start", 0
    for section in read_sections(path)[1:]:
        if not section.words:
            # Numbered from the last named cell, so that an edit elsewhere leaves the id alone.
            unnamed += 1
            cells.append(Cell("code", f"{anchor}-code-{unnamed}", source=section.source))
            continue
        directive = _DIRECTIVE.fullmatch(" ".join(section.words))
        if directive is None:
            raise CourseError(
                f"{section.where}: write '# %%' alone, or followed by prose, quiz, code, exercise, choice or written "
                "and a lower-case name. An exercise's name is a Python name, and points=N may follow it."
            )
        kind, name = section.words[:2]
        anchor, unnamed = name, 0
        if kind == "code":
            cells.append(Cell("code", f"{name}-code", source=section.source))
        elif section.source:
            raise CourseError(f"{section.where}: put a '# %%' line before this code.")
        elif kind == "prose":
            cells.append(Cell("prose", f"{name}-prose", name))
        elif kind == "quiz":
            cells.append(Cell("quiz", f"{name}-quiz", name, f'ctxlab.quiz("{path.parent.name}/{name}")'))
        elif name in exercises:
            raise CourseError(f"{section.where}: the exercise '{name}' is used twice.")
        else:
            exercises[name] = _read_exercise(section, directive[5], graded)
            cells.append(Cell("exercise", name, name))
    for cell_id, count in Counter(cell.id for cell in cells).items():
        if count > 1:
            raise CourseError(f"{path}: two cells would have the id '{cell_id}'. Rename one.")
    return tuple(cells)


def _read_exercise(directive: Section, stated_points: str | None, graded: bool) -> Exercise:
    (word, name), folder = directive.words[:2], directive.path.parent
    if word != "exercise" and not graded:
        raise CourseError(f"{directive.where}: '{word}' belongs in assignment.py. In a lesson, use a quiz.")
    if word == "written":
        if stated_points:
            raise CourseError(f"{directive.where}: remove points=. A written answer is extra credit, by its rubric.")
        return Exercise(folder.name, name, "written", 0, graded, WRITTEN_STUB)
    points = int(stated_points or DEFAULT_POINTS[word]) if graded else 0
    if word == "choice":
        return Exercise(folder.name, name, "choice", points, graded, f'{name} = ""')
    rules, *rest = read_sections(folder / "exercises" / f"{name}.py")
    parts = {" ".join(section.words): section for section in rest}
    if len(parts) < len(rest) or set(parts) - {"given"} != {"stub"}:
        raise CourseError(f"{rules.path}: it needs one '# %% stub' section, and may have one '# %% given'.")
    stub = parts["stub"]
    # Code is the same in every language, so the stub's note on length moves into the task, which is translated.
    note = re.search(r" +# (?:about )?(\d+)(?: (?:to|or) (\d+))? lines?$", stub.source, re.MULTILINE)
    source = stub.source.replace(note[0], "") if note else stub.source
    lines = tuple(int(count) for count in note.groups() if count) if note else ()
    return Exercise(folder.name, name, _kind_of(stub, name), points, graded, source, parts.get("given"), rules, lines)


def _kind_of(stub: Section, name: str) -> ExerciseKind:
    with blame(stub.path):
        statements = ast.parse(stub.source).body
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=defined) if defined == name:
                return "function"
            case ast.Assign(targets=[ast.Name(id=defined)]) if defined == name:
                return "text"
    raise CourseError(f"{stub.where}: the stub must define the function or text '{name}', as the file is named.")


def _read_notes(path: Path, exercises: dict[str, Exercise]) -> tuple[int, TeacherNotes]:
    source = read_source(path)
    with blame(path, "see the manual for this file's fields. "):
        fields = tomllib.loads(source)
        minutes = int(fields.pop("minutes"))
        notes = TeacherNotes(
            tuple(
                Objective(row["text"], tuple(row.get("widgets", ())), tuple(row.get("exercises", ())))
                for row in fields.pop("objectives", ())
            ),
            tuple((int(length), str(activity)) for length, activity in fields.pop("timing", ())),
            tuple(fields.pop("stumbles", ())),
            tuple(fields.pop("discussion", ())),
            tuple(fields.pop("procedure", ())),
        )
    if fields:
        raise CourseError(f"{path}: unknown fields: {', '.join(fields)}.")
    for objective in notes.objectives:
        if unknown := [name for name in objective.exercises if name not in exercises]:
            raise CourseError(f"{path}: this lesson has no exercise called {', '.join(unknown)}.")
    return minutes, notes
