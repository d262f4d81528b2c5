"""A student's assignment file, read beside the original that it was copied from."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ctxlab.errors import InputError
from ctxlab.grading.limits import MB, NOTEBOOK_BYTES, NOTEBOOK_CELLS
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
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

    def reads_like(self, other: "Cell") -> bool:
        return self.source.strip().splitlines() == other.source.strip().splitlines()


class Notebook(NamedTuple):
    cells: list[Cell]
    # What the build recorded: the language, and the lesson or assignment.
    about: dict[str, Any]

    @property
    def language(self) -> str | None:
        code = str(self.about.get("language"))
        return code if code in LANGUAGES else None


def read_notebook(path: Path) -> Notebook:
    if not path.is_file():
        raise InputError("There is no file `{path}`. Give the path of an assignment's `.ipynb` file.", path=path)
    if path.stat().st_size > NOTEBOOK_BYTES:
        raise InputError(
            "`{path}` is over the limit of {limit} MB. Clear its outputs in Jupyter, save it and try again.",
            path=path,
            limit=NOTEBOOK_BYTES // MB,
        )
    content = path.read_bytes()
    try:
        # Given bytes, json accepts a byte order mark and UTF-16.
        document = json.loads(content)
        cells = [_cell(number, cell) for number, cell in enumerate(document["cells"], 1)]
        about = dict(document.get("metadata", {}).get("ctxlab", {}))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        if not content.strip() or (isinstance(error, ValueError) and b'"cells"' in content[:200]):
            raise InputError(
                "`{path}` is empty, cut short or damaged. Save it again from Jupyter, or download it again.", path=path
            ) from None
        raise InputError("`{path}` is not a notebook. Give the `.ipynb` file that Jupyter saved.", path=path) from None
    if len(cells) > NOTEBOOK_CELLS:
        raise InputError("`{path}` has too many cells. The limit is {limit}.", path=path, limit=NOTEBOOK_CELLS)
    return Notebook(cells, about)


def find_original(root: Path, notebook: Notebook) -> Notebook:
    if "lesson" in notebook.about:
        raise InputError("This is a lesson, which is not handed in. Check its assignment, in the `exercises` folder.")
    code = "\n".join(cell.source for cell in notebook.cells if cell.kind == "code")
    for path in bundle.assignments(root, notebook.language or SOURCE_LANGUAGE):
        # Some editors drop a notebook's metadata, but its checks still name the assignment.
        slug = notebook.about.get("assignment")
        if slug == path.stem or (slug is None and f'ctxlab.check("{path.stem}/' in code):
            return read_notebook(path)
    raise InputError("This notebook is not one of the installed course's assignments. Look in the `exercises` folder.")


def _cell(number: int, cell: dict[str, Any]) -> Cell:
    marks = dict(cell.get("metadata", {}).get("nbgrader", {}))
    return Cell(number, str(cell.get("id", "")), cell["cell_type"], "".join(cell["source"]), marks)
