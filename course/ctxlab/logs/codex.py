"""Codex CLI's rollouts."""

import json
import re
from typing import Any

from ctxlab.logs.copies import Copies
from ctxlab.logs.lines import Record
from ctxlab.logs.recorder import Recorder, count, seconds
from ctxlab.logs.trace import Usage

_TYPES = ("session_meta", "turn_context", "response_item", "event_msg", "compacted")
_FIELDS = ("input_tokens", "cached_input_tokens", "output_tokens")
_PATCHED = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)", re.M)
_ADDED_BY_CLIENT = re.compile(r"\s*(?:<\w[\w ]*>|# AGENTS\.md)")
# A parent's history is copied in one burst, and no real request is answered this fast.
_BURST_SECONDS = 1.0


class CodexReader:
    name = "Codex"

    def __init__(self, out: Recorder, several_files: bool) -> None:
        self.out = out
        self._copies = Copies() if several_files else None
        self._model = ""
        self._total = (0, 0, 0)
        self._met = self._aside = False
        self._burst_until: float | None = None
        self._held: list[tuple[str, str, str, str]] = []
        self._tools: dict[str, tuple[str, str]] = {}
        # Each prompt in the window: its place among the entries, and among the records that a fork may copy.
        self._prompts: list[tuple[int, int]] = []

    @staticmethod
    def recognises(record: Record) -> bool:
        return record.get("type") in _TYPES and isinstance(record.get("payload"), dict)

    def end_file(self) -> None:
        # A running or interrupted session ends with items that no usage has followed yet.
        self._release()
        self._met, self._aside, self._total, self._burst_until = False, False, (0, 0, 0), None
        if self._copies:
            self._copies.end_file()

    def take(self, record: Record) -> bool:
        """False for a record of an unknown type."""
        kind = record["type"]
        if kind not in _TYPES:
            return False
        payload = record["payload"]
        if self._burst_until is not None:
            now = seconds(record.get("timestamp"))
            self._burst_until = now + _BURST_SECONDS if now and now < self._burst_until else None
        if kind == "session_meta":
            self._begin(record, payload)
            return True
        if kind == "turn_context":
            self._release()
            self._model = str(payload.get("model") or self._model)
            return True
        copied = self._copies is not None and self._is_copy(self._copies, payload)
        if payload.get("type") == "token_count":
            if payload.get("info"):
                self._count(record, payload["info"], copied)
        elif not (copied or self._aside):
            self._content(kind, payload)
        return True

    def _begin(self, record: Record, payload: Record) -> None:
        if not self._met:
            self._met, self.out.version = True, self.out.version or str(payload.get("cli_version", ""))
            source, start = payload.get("source"), seconds(record.get("timestamp"))
            subagent = isinstance(source, dict) and "subagent" in source
            # Given alone, a subagent's log is the main conversation.
            self._aside = subagent and bool(self.out.calls)
            if start and (subagent or payload.get("forked_from_id")):
                self._burst_until = start + _BURST_SECONDS

    def _is_copy(self, copies: Copies, payload: Record) -> bool:
        was_copying, copied = copies.copying, copies.is_copy(payload)
        if was_copying and not copied and not self._aside:
            # The fork's window lacks the turns that its parent took afterwards.
            self._roll_back(sum(place > copies.reached for _, place in self._prompts))
        return copied

    def _content(self, kind: str, payload: Record) -> None:
        out = self.out
        if kind == "response_item":
            self._item(payload)
        elif kind == "compacted":
            self._release()
            if self._burst_until is None:
                out.cut("compaction")
                out.summary(str(payload.get("message") or ""))
        elif payload.get("type") == "user_message":
            self._release()
            self._prompts.append((len(out.entries), self._copies.known if self._copies else 0))
            out.prompt(payload["message"])
        elif payload.get("type") == "thread_rolled_back":
            self._roll_back(min(count(payload.get("num_turns")), len(self._prompts)))

    def _roll_back(self, turns: int) -> None:
        if turns:
            self._release()
            self.out.cut("rewind", back_to=self._prompts[-turns][0])
            del self._prompts[-turns:]

    def _count(self, record: Record, info: Record, copied: bool) -> None:
        out, before = self.out, self._total
        out.window = count(info.get("model_context_window")) or out.window
        last, total = info.get("last_token_usage"), info.get("total_token_usage")
        self._total = _figures(total) if total else before
        if copied:
            return
        moved = self._total != before or not total
        context, read, output = (
            _figures(last) if last else (max(0, a - b) for a, b in zip(self._total, before, strict=True))
        )
        if moved and context and self._burst_until is None:
            read = min(read, context)
            usage = Usage(context, context - read, 0, read, output)
            out.call(record.get("timestamp"), self._model, usage, main=not self._aside)
        elif last and not (context or self._aside) and out.cuts and out.cuts[-1].request == len(out.calls):
            out.cuts[-1] = out.cuts[-1]._replace(logged=count(last.get("total_tokens")))
        self._release()

    def _item(self, item: Record) -> None:
        kind = item.get("type", "")
        if kind == "message":
            text = _text(item.get("content"))
            if item.get("role") == "assistant":
                self._held.append(("reply", text, "", ""))
            # What the user typed comes again as an event.
            elif item.get("role") != "user" or _ADDED_BY_CLIENT.match(text):
                self.out.add("memory" if text.startswith(("# AGENTS", "<user_instructions")) else "notice", text)
        elif kind.endswith("_call"):
            self._tool_call(item)
        elif kind.endswith("_output"):
            tool, label = self._tools.pop(item.get("call_id", ""), ("", ""))
            self._held.append(("output", _text(item.get("output")), tool, label))

    def _tool_call(self, item: Record) -> None:
        tool, text = str(item.get("name") or item["type"]), _text(item.get("arguments") or item.get("input"))
        paths = _PATCHED.findall(text)
        label = paths[0] if paths else _command(text)
        for path in paths:
            self.out.touch("edited", path)
        if label and not paths:
            self.out.touch("command", label)
        self._tools[item.get("call_id", "")] = tool, label
        self._held.append(("edit" if paths else "call", text, tool, label))

    def _release(self) -> None:
        """Some versions log a response before its usage, and it belongs after its own request."""
        for entry in self._held:
            self.out.add(*entry)
        self._held.clear()


def _figures(usage: Record) -> tuple[int, int, int]:
    context, read, output = (count(usage.get(field)) for field in _FIELDS)
    return context, read, output


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(block.get("text", "") for block in content)
    return content if isinstance(content, str) else ""


def _command(arguments: str) -> str:
    try:
        given = json.loads(arguments)
        command = given.get("cmd") or given.get("command") or ""
    except ValueError, AttributeError:
        return ""
    if isinstance(command, list):
        return str(command[-1]) if command[1:2] in (["-lc"], ["-c"]) else " ".join(map(str, command))
    return str(command)
