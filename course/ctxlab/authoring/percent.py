"""Python files cut into sections by `# %% kind name` lines."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ctxlab.authoring.files import read_source
from ctxlab.errors import CourseError

_MARKER = re.compile(r"# ?%%(.*)")


class Section(NamedTuple):
    words: tuple[str, ...]
    source: str
    path: Path
    line: int

    @property
    def where(self) -> str:
        return f"{self.path}:{self.line}"

    def run(self, namespace: dict[str, Any]) -> dict[str, Any]:
        with blame(self.path):
            exec(compile("\n" * (self.line - 1) + self.source, self.path, "exec"), namespace)
        return namespace


def read_sections(path: Path) -> list[Section]:
    """The first section is whatever precedes the first marker."""
    lines = read_source(path).split("\n")
    markers = [(index, found[1].split()) for index, line in enumerate(lines) if (found := _MARKER.fullmatch(line))]
    markers.insert(0, (-1, []))
    ends = [index for index, _ in markers[1:]] + [len(lines)]
    sections = []
    for (start, words), end in zip(markers, ends, strict=True):
        body = "\n".join(lines[start + 1 : end]).rstrip()
        source = body.lstrip("\n")
        sections.append(Section(tuple(words), source, path, start + 1 + bool(source) + len(body) - len(source)))
    return sections


@contextmanager
def blame(path: Path, doing: str = "") -> Iterator[None]:
    """Report an error in an author's code by file and line."""
    try:
        yield
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f"{path}:{lines[-1]}" if lines else str(path)
        raise CourseError(f"{where}: {doing}{type(error).__name__}: {error}") from error
