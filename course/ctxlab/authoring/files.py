"""Reading an author's sources, and collecting what is wrong with them."""

import json
from collections.abc import Iterable
from pathlib import Path

from ctxlab.errors import CourseError
from ctxlab.reading import read_text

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


def json_bytes(value: object) -> bytes:
    """Laid out as Jupyter saves a notebook."""
    return (json.dumps(value, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()
