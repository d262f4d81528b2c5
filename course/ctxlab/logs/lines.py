"""A log's records, one at a time. What no figure needs is not parsed."""

import codecs
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ctxlab.errors import InputError

Record = dict[str, Any]

MAX_FILE_MB = 4_000
MAX_LINE_MB = 64

_decode = json.JSONDecoder().raw_decode
_NEEDED = frozenset({"type", "message", "uuid", "timestamp", "isSidechain"})
_PROGRESS: Record = {"type": "progress"}


def records(path: Path) -> Iterator[Record | None]:
    """None stands for a line that is no JSON object. Lines end at a line feed only, never at U+2028."""
    if not path.is_file():
        raise InputError("There is no log at `{path}`. Give a session's `.jsonl` file.", path=path)
    if path.stat().st_size > MAX_FILE_MB * 10**6:
        raise InputError("`{path}` is too large. The limit is {limit} MB.", path=path.name, limit=MAX_FILE_MB)
    longest = MAX_LINE_MB * 10**6
    with path.open("rb", buffering=1 << 20) as stream:
        if stream.read(3) != codecs.BOM_UTF8:
            stream.seek(0)
        for line in iter(partial(stream.readline, longest), b""):
            if len(line) == longest:
                raise InputError(
                    "A line of `{path}` is too long. The limit is {limit} MB.", path=path.name, limit=MAX_LINE_MB
                )
            if line.endswith((b"}\n", b"}\r\n")) and (record := _shortcut(line)):
                yield record
            elif not line.isspace():
                yield _parse(line.strip())


def _shortcut(line: bytes) -> Record | None:
    # Quotes inside a JSON string are escaped, so these patterns can only match real keys.
    if line.find(b'"type":"progress"', 0, max(0, line.find(b"{", 1))) > 0:
        return None if b'"usage"' in line else _PROGRESS
    # `toolUseResult` is a second copy of the result. If the key was a nested one, what is left does not parse.
    copy = line.find(b',"toolUseResult":')
    record = _parse(line[:copy] + b"}") if copy > 0 else None
    return record if record and record.keys() >= _NEEDED else None


def _parse(line: bytes) -> Record | None:
    text = line.decode("utf-8", "replace")
    try:
        value, end = _decode(text)
    except ValueError, RecursionError:
        return None
    return value if type(value) is dict and end == len(text) else None
