"""The assignment as nbgrader's own preprocessors release it."""

import copy
import sys
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass, field
from functools import cached_property
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

import nbformat
from nbgrader import utils
from nbgrader.converters import GenerateAssignment
from nbgrader.preprocessors import ClearHiddenTests, SaveCells
from traitlets import import_item

from ctxlab.errors import CourseError
from ctxlab.grading import code
from ctxlab.grading.course import QUIET, Course
from ctxlab.grading.files import regular_files
from ctxlab.grading.session import Files


@dataclass(eq=False)
class MasterCell:
    node: Any
    released: str
    """The source that students were given: no hidden tests, no mark scheme."""
    released_checksum: str | None
    answer_names: set[str]
    marking_guide: str
    """The model answer of a cell that the teacher marks."""

    def __post_init__(self) -> None:
        node = self.node
        self.type: str = node.cell_type
        self.is_answer: bool = utils.is_solution(node)
        self.source: str = self.released if self.is_answer else node.source
        self.is_graded: bool = utils.is_grade(node) or utils.is_task(node)
        self.is_test = utils.is_grade(node) and not self.is_answer and self.type == "code"
        self.is_managed: bool = self.is_answer or self.is_graded or utils.is_locked(node)
        self.name: str = node.metadata.nbgrader["grade_id"] if self.is_managed else ""
        self.points = float(node.metadata.nbgrader["points"]) if self.is_graded else 0.0
        self.credit = float(node.metadata.get("ctxlab", {}).get("credit", 0))
        self.has_hidden_part = self.source != self.released


@dataclass(eq=False)
class Master:
    name: str
    metadata: Any
    cells: list[MasterCell]
    managed: dict[str, MasterCell] = field(init=False)

    def __post_init__(self) -> None:
        self.managed = {cell.name: cell for cell in self.cells if cell.is_managed}
        self.graded = [cell for cell in self.cells if cell.is_graded]


class Assignment:
    def __init__(self, course: Course) -> None:
        self.name = course.assignment
        with chdir(course.root):
            self.masters = [_release(course, path) for path in sorted(course.source.glob("[!.]*.ipynb"))]
        self.hidden_marks = ClearHiddenTests(config=course.config)
        self.support: Files = {
            path.relative_to(course.source).as_posix(): (path.read_bytes(), path.stat().st_mode & 0o777)
            for path in regular_files(course.source, [*course.ignore, "*.ipynb"], links=True)
        }
        self.students_may_edit = set(course.config.Autograde.get("exclude_overwriting", {}).get(self.name, []))
        self.max_score = sum(cell.points for _, cell in self.graded_cells())

    def graded_cells(self) -> Iterator[tuple[Master, MasterCell]]:
        return ((master, cell) for master in self.masters for cell in master.graded)

    def label(self, master: Master, cell: MasterCell) -> str:
        return cell.name if len(self.masters) == 1 else f"{master.name}/{cell.name}"

    @cached_property
    def installed_imports(self) -> set[str]:
        """The packages that tests rely on, and that a student's file of the same name would stand in for."""
        source = "\n".join(cell.source for master in self.masters for cell in master.cells if cell.type == "code")
        names = {module.partition(".")[0] for module in code.imported_modules(source)}
        installed = [entry for entry in sys.path if entry.endswith("-packages")]
        return {name for name in names if name == "ctxlab" or (name and PathFinder.find_spec(name, installed))}


def _release(course: Course, path: Path) -> Master:
    ids = {"student": ".", "assignment": course.assignment, "notebook": path.stem, "db_url": course.database_url}
    resources = {"nbgrader": ids, "metadata": {"path": str(path.parent), "name": path.stem}}
    converter = GenerateAssignment(course.settings, config=course.config, log=QUIET)
    try:
        notebook = nbformat.convert(nbformat.reader.reads(path.read_text("utf-8-sig")), 4)
        notebook = nbformat.v4.to_notebook(notebook)
        answers = {_key(cell): cell.source for cell in notebook.cells if utils.is_solution(cell)}
        complete = None
        for step in converter.preprocessors:
            kind = import_item(step) if isinstance(step, str) else step
            if kind is SaveCells:
                complete = copy.deepcopy(notebook)
            else:
                preprocessor = kind(parent=converter) if isinstance(kind, type) else kind
                notebook, resources = preprocessor(notebook, resources)
    except CourseError:
        raise
    except Exception as error:
        raise CourseError(f"nbgrader cannot release {path}: {error}") from None
    if complete is None:
        raise CourseError("Put SaveCells back among GenerateAssignment.preprocessors in nbgrader_config.py.")
    language = complete.metadata.get("kernelspec", {}).get("language", "python")
    if language.lower() != "python":
        raise CourseError(f"{path} is a notebook in {language}. Only Python is supported: use nbgrader autograde.")
    released = {_key(cell): cell for cell in notebook.cells if _key(cell)}
    cells = []
    for cell in complete.cells:
        given = released.get(_key(cell), cell)
        answer = answers.get(_key(cell), "")
        names = set()
        if utils.is_solution(cell) and cell.cell_type == "code":
            names = code.definitions(cell.source) or code.variables(cell.source)
            names = names or code.definitions(answer) or code.variables(answer)
        checksum = given.metadata.get("nbgrader", {}).get("checksum")
        cells.append(MasterCell(cell, given.source, checksum, names, answer if utils.is_grade(cell) else ""))
        if cells[-1].is_test and code.ends_in_unchecked_condition(cell.source):
            raise CourseError(
                f"The test {cells[-1].name} in {path} ends in a bare condition, which gives full marks even when it is "
                "False. Put `assert` before it."
            )
    return Master(path.stem, complete.metadata, cells)


def _key(cell: Any) -> str | None:
    name: str | None = cell.metadata.get("nbgrader", {}).get("grade_id")
    return name
