"""Builds a trace from what a reader finds, in line order: timestamps can run backwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from datetime import datetime
from typing import Any

from ctxlab.logs import naming
from ctxlab.logs.known import AGENTS
from ctxlab.logs.trace import Call, Cut, Entry, Named, Trace, Usage
from ctxlab.untrusted import harmless

Measure = Callable[[str], int]

_PER_TOKEN: float = AGENTS["characters_per_token"]
_LABEL = 200
# Twice as fast as calling a named tuple, and these are made for every line.
_new = tuple.__new__
_MOST_TOKENS = 10**10


def estimate(text: str) -> int:
    """Tokens from length. Bytes rather than characters, since other scripts take more tokens than English."""
    return round((len(text) if text.isascii() else len(text.encode("utf-8", "replace"))) / _PER_TOKEN)


def count(value: Any) -> int:
    if type(value) is int and 0 <= value < _MOST_TOKENS:
        return value
    if value is None or (type(value) is float and value.is_integer() and 0 <= value < _MOST_TOKENS):
        return int(value or 0)
    raise ValueError("not a token count")


class Recorder:
    def __init__(self, measure: Measure = estimate) -> None:
        self.measure = measure
        self.client = self.version = ""
        self.window = self.skipped = self.turn = 0
        self.calls: list[Call] = []
        self.side: list[Call] = []
        self.entries: list[Entry] = []
        self.cuts: list[Cut] = []
        self._touched: list[Named] = []
        self._origin: float | None = None

    def add(self, kind: str, text: str, tool: str = "", label: str = "") -> None:
        if text or kind in ("call", "edit", "image"):
            tokens = AGENTS["image_tokens"] if kind == "image" else self.measure(text)
            self.entries.append(_new(Entry, (len(self.calls), self.turn or 1, kind, tokens, tool, label[:_LABEL])))

    def prompt(self, text: str) -> None:
        self.turn += 1
        self.add("prompt", text, label=text.strip())
        self.touch("prompt", text.strip()[:_LABEL])

    def touch(self, kind: str, label: str) -> None:
        self._touched.append(_new(Named, (kind, self.turn or 1, label[:500], False)))

    def call(self, timestamp: Any, model: str, usage: Usage, final: bool = True, main: bool = True) -> int:
        """Returns its place in `calls` or `side`."""
        minute = self._minute(timestamp)
        if main:
            self.turn = self.turn or 1
            minute = max(minute, self.calls[-1].minute) if self.calls else minute
        calls = self.calls if main else self.side
        calls.append(_new(Call, (len(self.calls), self.turn, minute, model, usage, final)))
        return len(calls) - 1

    def place_by_time(self, first: int) -> None:
        """Side requests from another file have no line order to go by."""
        minutes = [call.minute for call in self.calls]
        for index, call in enumerate(self.side[first:], first):
            before = bisect_right(minutes, call.minute)
            self.side[index] = call._replace(request=before, turn=self.calls[before - 1].turn if before else 1)

    def cut(self, kind: str, *, back_to: int | None = None, trigger: str = "", pre: int = 0, logged: int = 0) -> None:
        here = len(self.entries)
        pre = pre or (self.calls[-1].usage.context if self.calls else 0)
        back_to = here if back_to is None else back_to
        if kind == "rewind" and back_to < here:
            del self._touched[bisect_left(self._touched, self.entries[back_to].turn, key=lambda one: one.turn) :]
        self.cuts.append(Cut(kind, len(self.calls), here, self.turn or 1, back_to, trigger, pre, logged, False, []))

    def summary(self, text: str) -> None:
        """An empty one is a summary that the log does not show."""
        if self.calls and not self._just_compacted():
            # A summary in mid-conversation is a compaction, even if the record that marks it is missing or damaged.
            self.cut("compaction")
        if self._just_compacted() and not (last := self.cuts[-1]).readable:
            named = naming.check(self._touched, text) if text else []
            self.cuts[-1] = last._replace(readable=bool(text), named=named)
            self._touched = [one for one in named if one.named]
        self.add("summary", text)

    def trace(self) -> Trace:
        side = sorted(self.side, key=lambda call: call.request)
        version = harmless(self.version, 20)
        return Trace(self.client, version, self.window, self.skipped, self.calls, side, self.entries, self.cuts)

    def _just_compacted(self) -> bool:
        return bool(self.cuts) and self.cuts[-1].kind == "compaction" and self.cuts[-1].request == len(self.calls)

    def _minute(self, timestamp: Any) -> float:
        now = seconds(timestamp)
        if now is None:
            return self.calls[-1].minute if self.calls else 0.0
        if self._origin is None:
            self._origin = now
        return max(0.0, round((now - self._origin) / 60, 2))


def seconds(timestamp: Any) -> float | None:
    try:
        return datetime.fromisoformat(timestamp).timestamp()
    except TypeError, ValueError, OverflowError, OSError:
        return None
