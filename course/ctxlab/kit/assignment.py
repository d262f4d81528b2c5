"""A student's assignment file, read beside the original that it was copied from."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ctxlab.errors import InputError
from ctxlab.grading import limits
from ctxlab.grading import notebook as handed_in
from ctxlab.kit import bundle


class Cell(NamedTuple):
    number: int
    id: str
    kind: str
    source: str
    # nbgrader's metadata.
    marks: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.marks.get("grade_id") or self.id)

    @property
    def is_answer(self) -> bool:
        return bool(self.marks.get("solution"))

    @property
    def is_check(self) -> bool:
        return bool(self.marks.get("grade")) and not self.is_answer

    def reads_like(self, other: Cell) -> bool:
        return self.source.strip().splitlines() == other.source.strip().splitlines()


class Notebook(NamedTuple):
    cells: list[Cell]
    language: str
    assignment: str


def read_notebook(path: Path) -> Notebook:
    """With the grader's own reader, so that what is accepted here can be graded."""
    if not path.is_file():
        raise InputError("There is no file `{path}`. Give the path of an assignment's `.ipynb` file.", path=path)
    try:
        read = handed_in.read_notebook(path)
    except handed_in.OverLimit:
        raise InputError(
            "`{path}` is too large. Clear its outputs, and remove any data that you pasted in. "
            "The limits: {size} MB, {cells} cells, {characters} characters of code.",
            path=path,
            size=limits.NOTEBOOK_BYTES // limits.MB,
            cells=limits.NOTEBOOK_CELLS,
            characters=limits.NOTEBOOK_SOURCE_CHARACTERS,
        ) from None
    except handed_in.Unreadable:
        if path.suffix.lower() != ".ipynb":
            raise InputError(
                "`{path}` is not a notebook. Give the `.ipynb` file that Jupyter saved.", path=path
            ) from None
        raise InputError(
            "`{path}` is empty, cut short or not a notebook. Save it again from Jupyter, or download it again.",
            path=path,
        ) from None
    cells = [
        Cell(number, cell.id, cell.type, cell.source, {"grade_id": cell.name} if cell.name else {})
        for number, cell in enumerate(read.cells, 1)
    ]
    return Notebook(cells, read.language, read.assignment)


def find_original(root: Path, notebook: Notebook) -> Notebook:
    if notebook.assignment.startswith("the lesson"):
        raise InputError("This is a lesson, which is not handed in. Check its assignment, in the `exercises` folder.")
    code = "\n".join(cell.source for cell in notebook.cells if cell.kind == "code")
    for path in bundle.assignments(root, notebook.language):
        # Some editors drop a notebook's metadata, but its checks still name the assignment.
        if notebook.assignment == path.stem or (not notebook.assignment and f'ctxlab.check("{path.stem}/' in code):
            cells = [
                Cell(
                    number, cell["id"], cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("nbgrader", {})
                )
                for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1)
            ]
            return Notebook(cells, notebook.language, path.stem)
    raise InputError("This notebook is not one of the installed course's assignments. Look in the `exercises` folder.")
