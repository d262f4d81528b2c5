"""What `ctxlab build` compiles from the lessons for use at run time: one folder of JSON per lesson."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from ctxlab.errors import InputError
from ctxlab.i18n import translator

# CTXLAB_CONTENT names the compiled content of a course other than the installed one.
FOLDERS = [*map(Path, filter(None, [os.environ.get("CTXLAB_CONTENT")])), Path(__file__).parent]
_KEY = re.compile(r"(\d\d-[a-z0-9-]+)/([\w-]+)", re.ASCII)


def sample(key: str, lang: str | None = None) -> str:
    """A lesson's example text in the language in use: `ctxlab.sample("05-compaction/chat")`."""
    text: str = entry(key, f"samples.{translator(lang).code}", "samples")
    return text


def quiz(key: str, lang: str | None = None) -> dict[str, Any]:
    """`{"question": ..., "options": [{"text": ..., "correct": ..., "why": ...}]}`."""
    found: dict[str, Any] = entry(key, f"texts.{translator(lang).code}", "quizzes")
    return found


def entry(key: str, file: str, table: str) -> Any:
    parts = _KEY.fullmatch(key) if isinstance(key, str) else None
    entries = read(parts[1], file).get(table, {}) if parts else {}
    if not parts or parts[2] not in entries:
        raise InputError("The course has nothing called `{key}` in this language. Check the spelling.", key=str(key))
    return entries[parts[2]]


@cache
def read(slug: str, file: str) -> dict[str, Any]:
    for folder in FOLDERS:
        path = folder / slug / f"{file}.json"
        if path.is_file():
            tables: dict[str, Any] = json.loads(path.read_bytes())
            return tables
    return {}
