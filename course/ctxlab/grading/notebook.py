"""A notebook as a student handed it in. Only what grading uses is kept, so damage elsewhere in the file is harmless."""

import json
import re
from collections.abc import Callable, Iterable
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


class OverLimit(Unreadable):
    pass


@dataclass(eq=False)
class Cell:
    type: str
    source: str
    id: str = ""
    name: str = ""
    checksum: str = ""
    skipped: bool = False
    attachments: dict[str, Any] = field(default_factory=dict)
    errors: frozenset[str] = frozenset()
    """The kinds of error among its saved outputs."""


@dataclass(eq=False)
class Notebook:
    cells: list[Cell]
    language: str
    assignment: str
    """Named only by ctxlab's notebooks."""
    tasks: dict[str, Any] = field(default_factory=dict)
    """Likewise: a fingerprint of what was asked, by test cell."""
    python: str = ""
    """The version that it last ran in, such as 3.15, if it says."""


def notebook_stem(filename: str) -> str | None:
    """The name without its ending, if it is a notebook's. Browsers add .txt or .json to a download."""
    found = re.fullmatch(r"(.*)\.ipynb(?:\.txt|\.json)?", filename, re.IGNORECASE | re.DOTALL)
    return found[1] if found else None


def read_notebook(path: Path) -> Notebook:
    return parse_notebook(path.stat().st_size, path.read_bytes)


def parse_notebook(size: int, read: Callable[[], bytes]) -> Notebook:
    if size > limits.NOTEBOOK_BYTES:
        raise OverLimit(f"is over the limit of {limits.NOTEBOOK_BYTES // limits.MB} MB")
    if not size:
        raise Unreadable("is empty")
    try:
        document = _mapping(json.loads(read(), strict=False))
    except ValueError, RecursionError:
        raise Unreadable("is cut short, or is not a notebook") from None
    if not isinstance(document.get("cells"), list):
        raise Unreadable("is not a notebook of format 4")
    if len(document["cells"]) > limits.NOTEBOOK_CELLS:
        raise OverLimit(f"is over the limit of {limits.NOTEBOOK_CELLS:,} cells")
    cells = [_cell(cell) for cell in document["cells"] if isinstance(cell, dict)]
    if sum(len(cell.source) for cell in cells if cell.type == "code") > limits.NOTEBOOK_SOURCE_CHARACTERS:
        raise OverLimit(f"is over the limit of {limits.NOTEBOOK_SOURCE_CHARACTERS:,} characters of code")
    metadata = _mapping(document.get("metadata"))
    about = _mapping(metadata.get("ctxlab"))
    version = text_of(_mapping(metadata.get("language_info")).get("version"))
    python = found[0] if (found := re.match(r"\d\.\d{1,2}", version)) else ""
    lesson = text_of(about.get("lesson"))
    assignment = f"the lesson {lesson}" if lesson else text_of(about.get("assignment"))
    language = language_of(metadata, (cell.source for cell in cells))
    return Notebook(cells, language, assignment, _mapping(about.get("tasks")), python)


def language_of(metadata: dict[str, Any], sources: Iterable[str]) -> str:
    named = [text_of(_mapping(metadata.get("ctxlab")).get("language")), *_USE.findall("\n".join(sources))]
    return next((code for code in named if code in LANGUAGES), SOURCE_LANGUAGE)


def _cell(cell: dict[str, Any]) -> Cell:
    metadata = _mapping(cell.get("metadata"))
    nbgrader = _mapping(metadata.get("nbgrader"))
    return Cell(
        type=cell["cell_type"] if cell.get("cell_type") in ("code", "markdown") else "raw",
        source=text_of(cell.get("source")).replace("\r\n", "\n"),
        id=text_of(cell.get("id") or metadata.get("id")),
        name=text_of(nbgrader.get("grade_id")),
        checksum=text_of(nbgrader.get("checksum")),
        skipped="skip-execution" in _items(metadata.get("tags")),
        attachments={name: images(bundle) for name, bundle in _mapping(cell.get("attachments")).items()},
        errors=frozenset(text_of(_mapping(output).get("ename")) for output in _items(cell.get("outputs"))),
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


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
