"""From a session's files to its trace."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ctxlab.errors import InputError
from ctxlab.logs.claude import ClaudeReader
from ctxlab.logs.codex import CodexReader
from ctxlab.logs.lines import records
from ctxlab.logs.recorder import Measure, Recorder, estimate
from ctxlab.logs.trace import Trace

Reader = ClaudeReader | CodexReader

_LINES_TO_RECOGNISE = 5_000
_MALFORMED = (KeyError, IndexError, TypeError, AttributeError, ValueError, RecursionError)


def read(
    path: str | os.PathLike[str], *more: str | os.PathLike[str], subagents: bool = True, measure: Measure = estimate
) -> Trace:
    """A Claude Code or Codex log, with its subagents' files. `more` are other files of the same session.

    What is copied from one file into another counts once. `measure` turns a text into tokens.
    """
    paths = sorted(dict.fromkeys(Path(one).expanduser() for one in (path, *more)), key=_is_subagents)
    out = Recorder(measure)
    reader = _reader_for(paths[0])(out)
    out.client = reader.name
    _read_file(reader, paths[0])
    found = _subagent_files(paths[0], reader.session) if subagents else ()
    for other in dict.fromkeys([*paths[1:], *found]):
        if other in paths:
            _reader_for(other)
        first = len(out.side)
        _read_file(reader, other)
        if _is_subagents(other):
            out.place_by_time(first)
    return out.trace()


def _is_subagents(path: Path) -> bool:
    return path.name.startswith("agent-")


def _reader_for(path: Path) -> type[Reader]:
    for record in filter(None, islice(records(path), _LINES_TO_RECOGNISE)):
        for reader in (ClaudeReader, CodexReader):
            if reader.recognises(record):
                return reader
    raise InputError(
        "`{path}` holds no Claude Code or Codex conversation. Give a session's `.jsonl` file as the agent wrote it: "
        "`UTF-8` text with one record on each line.",
        path=path.name,
    )


def _read_file(reader: Reader, path: Path) -> None:
    take = reader.take
    for record in records(path):
        try:
            understood = record is not None and take(record)
        except _MALFORMED:
            understood = False
        if not understood:
            reader.out.skipped += 1
    if isinstance(reader, CodexReader):
        # A running or interrupted session ends with items that no usage has followed yet.
        reader.release()


def _subagent_files(path: Path, session: str) -> Iterator[Path]:
    if _is_subagents(path):
        return
    yield from _agent_logs(path.parent / path.stem / "subagents", "**/")
    # Version 2.0 keeps them beside the logs of every session in the project.
    for beside in _agent_logs(path.parent) if session else ():
        if any(record and record.get("sessionId") == session for record in islice(records(beside), 3)):
            yield beside


def _agent_logs(folder: Path, within: str = "") -> list[Path]:
    """A link to a log that has since been deleted is not one."""
    return sorted(filter(Path.is_file, folder.glob(f"{within}agent-*.jsonl")))
