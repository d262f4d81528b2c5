"""A notebook as a student handed it in. Only what grading uses is kept, so damage elsewhere in the file is harmless."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ctxlab.grading import limits
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE

_USE = re.compile(r"""ctxlab\.use\(["']([\w-]+)["']\)""")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]*")
IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif")


class Unreadable(Exception):
    """Says why, as the end of a sentence that begins with the file's name."""


@dataclass(eq=False)
class Cell:
    type: str
    source: str
    id: str = ""
    name: str = ""
    checksum: str = ""
    skipped: bool = False
    attachments: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Notebook:
    cells: list[Cell]
    language: str
    assignment: str
    """Named only by ctxlab's notebooks."""
    tasks: dict[str, Any] = field(default_factory=dict)
    """Likewise: a fingerprint of what was asked, by test cell."""


def notebook_stem(filename: str) -> str | None:
    """The name without its ending, if it is a notebook's. Browsers add .txt or .json to a download."""
    found = re.fullmatch(r"(.*)\.ipynb(?:\.txt|\.json)?", filename, re.IGNORECASE | re.DOTALL)
    return found[1] if found else None


def read_notebook(path: Path) -> Notebook:
    return parse_notebook(path.stat().st_size, path.read_bytes)


def parse_notebook(size: int, read: Callable[[], bytes]) -> Notebook:
    if size > limits.NOTEBOOK_BYTES:
        raise Unreadable(f"is over the limit of {limits.NOTEBOOK_BYTES // limits.MB} MB")
    if not size:
        raise Unreadable("is empty")
    try:
        document = _mapping(json.loads(read(), strict=False))
    except ValueError, RecursionError:
        raise Unreadable("is cut short, or is not a notebook") from None
    if not isinstance(document.get("cells"), list):
        raise Unreadable("is not a notebook of format 4")
    if len(document["cells"]) > limits.NOTEBOOK_CELLS:
        raise Unreadable(f"is over the limit of {limits.NOTEBOOK_CELLS:,} cells")
    cells = [_cell(cell) for cell in document["cells"] if isinstance(cell, dict)]
    if sum(len(cell.source) for cell in cells if cell.type == "code") > limits.NOTEBOOK_SOURCE_CHARACTERS:
        raise Unreadable(f"is over the limit of {limits.NOTEBOOK_SOURCE_CHARACTERS:,} characters of code")
    about = _mapping(_mapping(document.get("metadata")).get("ctxlab"))
    named = [text_of(about.get("language")), *(code for cell in cells for code in _USE.findall(cell.source))]
    language = next((code for code in named if code in LANGUAGES), SOURCE_LANGUAGE)
    lesson = text_of(about.get("lesson"))
    assignment = f"the lesson {lesson}" if lesson else text_of(about.get("assignment"))
    return Notebook(cells, language, assignment, _mapping(about.get("tasks")))


def _cell(cell: dict[str, Any]) -> Cell:
    metadata = _mapping(cell.get("metadata"))
    nbgrader = _mapping(metadata.get("nbgrader"))
    tags = metadata.get("tags")
    return Cell(
        type=cell["cell_type"] if cell.get("cell_type") in ("code", "markdown") else "raw",
        source=text_of(cell.get("source")).replace("\r\n", "\n"),
        id=text_of(cell.get("id") or metadata.get("id")),
        name=text_of(nbgrader.get("grade_id")),
        checksum=text_of(nbgrader.get("checksum")),
        skipped=isinstance(tags, list) and "skip-execution" in tags,
        attachments={name: images(bundle) for name, bundle in _mapping(cell.get("attachments")).items()},
    )


def images(bundle: object) -> dict[str, str]:
    """The pictures in a MIME bundle, of the kinds that cannot hold a script."""
    found = {kind: text_of(_mapping(bundle).get(kind)) for kind in IMAGE_TYPES}
    return {kind: data for kind, data in found.items() if data and _BASE64.fullmatch(data)}


def text_of(value: object) -> str:
    """Notebooks store text whole or as a list of lines. A lone surrogate could not be written out again."""
    if isinstance(value, list):
        value = "".join(line for line in value if isinstance(line, str))
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
