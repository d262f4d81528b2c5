"""From a session's files to its trace."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ctxlab.errors import InputError
from ctxlab.logs.claude import ClaudeReader
from ctxlab.logs.codex import CodexReader
from ctxlab.logs.lines import Record, records
from ctxlab.logs.recorder import Measure, Recorder, estimate, seconds
from ctxlab.logs.trace import Trace

_LINES_TO_RECOGNISE = 5_000
_MALFORMED = (KeyError, IndexError, TypeError, AttributeError, ValueError, RecursionError)


def read(
    path: str | os.PathLike[str], *more: str | os.PathLike[str], subagents: bool = True, measure: Measure = estimate
) -> Trace:
    """A Claude Code or Codex log, with its subagents' files. `more` are other files of the same session.

    What is copied from one file into another counts once. `measure` turns a text into tokens.
    """
    paths = sorted(dict.fromkeys(Path(one).expanduser() for one in (path, *more)), key=_is_subagents)
    openings = {one: _opening(one) for one in paths}
    out = Recorder(measure)
    if CodexReader.recognises(openings[paths[0]]):
        # A parent began before its forks and subagents.
        _read_codex(out, sorted(paths, key=lambda one: seconds(openings[one].get("timestamp")) or 0))
    else:
        _read_claude(out, paths, subagents)
    return out.trace()


def _read_codex(out: Recorder, paths: list[Path]) -> None:
    reader = CodexReader(out, several_files=len(paths) > 1)
    for path in paths:
        _read_file(reader, path)
        reader.end_file()
    out.place_by_time(0)


def _read_claude(out: Recorder, paths: list[Path], subagents: bool) -> None:
    reader = ClaudeReader(out)
    for path in (path for path in paths if not _is_subagents(path)):
        _read_file(reader, path)
    first = len(out.side)
    found = _subagent_files(paths[0], reader.session) if subagents else ()
    for path in dict.fromkeys([*filter(_is_subagents, paths), *found]):
        _read_file(reader, path)
    out.place_by_time(first)


def _is_subagents(path: Path) -> bool:
    return path.name.startswith("agent-")


def _opening(path: Path) -> Record:
    """The first record that shows which agent wrote the file."""
    for record in filter(None, islice(records(path), _LINES_TO_RECOGNISE)):
        if ClaudeReader.recognises(record) or CodexReader.recognises(record):
            return record
    raise InputError(
        "`{path}` holds no Claude Code or Codex conversation. Give a session's `.jsonl` file as the agent wrote it: "
        "`UTF-8` text with one record on each line.",
        path=path.name,
    )


def _read_file(reader: ClaudeReader | CodexReader, path: Path) -> None:
    reader.out.client, take = reader.name, reader.take
    for record in records(path):
        try:
            understood = record is not None and take(record)
        except _MALFORMED:
            understood = False
        if not understood:
            reader.out.skipped += 1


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
