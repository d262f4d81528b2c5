"""Reading sources, writing generated files, and collecting what is wrong with them."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from ctxlab.errors import CourseError
from ctxlab.reading import read_text
from ctxlab.writing import write_whole

MAX_SOURCE_BYTES = 1_000_000


class Problems(CourseError):
    """Everything that is wrong, so that an author can mend it in one pass."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(self.problems))

    @classmethod
    def raise_any(cls, problems: Iterable[str]) -> None:
        if found := list(problems):
            raise cls(found)


def read_source(path: Path) -> str:
    if not path.is_file():
        raise CourseError(f"{path} is missing.")
    return read_text(path, MAX_SOURCE_BYTES)


def is_current(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def write_if_changed(path: Path, content: bytes) -> bool:
    """Several builds may write to one folder at once."""
    if is_current(path, content):
        return False
    write_whole(path, content, draft=f".{path.name}.{os.getpid()}.tmp")
    return True


def json_bytes(value: object) -> bytes:
    """Laid out as Jupyter saves a notebook."""
    return (json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()
