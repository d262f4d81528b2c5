"""Claude Code's records: what entered the main window, and where it shrank."""

import re
from sys import intern
from typing import Any

from ctxlab.logs.claude_usage import Ledger
from ctxlab.logs.known import AGENTS
from ctxlab.logs.lines import Record
from ctxlab.logs.recorder import Recorder, count
from ctxlab.logs.trace import EDITORS

_BOOKKEEPING = frozenset(AGENTS["claude_bookkeeping"])
_NOT_TYPED = re.compile(
    r"\s*(?:<(?:command-|local-command-|bash-|ide_|user-(?:memory|prompt)|task-notification|teammate-|system-reminder)"
    r"|\[Request interrupted|Caveat: The messages below)"
)
_ATTACHMENT_KINDS = {
    "file": "file",
    "directory": "file",
    "edited_text_file": "file",
    "plan_file_reference": "memory",
    "nested_memory": "memory",
    "skill_listing": "skills",
    "invoked_skills": "skills",
    "deferred_tools_delta": "mcp",
    "mcp_instructions_delta": "mcp",
}
_ATTACHMENT_TEXT = ("content", "text", "snippet", "skills", "files", "addedLines", "addedBlocks", "planContent")


class ClaudeReader:
    name = "Claude Code"

    def __init__(self, out: Recorder) -> None:
        self.out = out
        self.ledger = Ledger(out)
        self.session = self._folder = self._delivered = ""
        self._entry_of: dict[str, int] = {}
        self._prompt_under: dict[str | None, int] = {}
        self._tools: dict[str, tuple[str, str]] = {}
        self._queue: list[str] = []

    @staticmethod
    def recognises(record: Record) -> bool:
        if record.get("type") in ("user", "assistant"):
            return isinstance(record.get("message"), dict)
        return "uuid" in record and "sessionId" in record and "parentUuid" in record

    def take(self, record: Record) -> bool:
        """False for a record of an unknown type."""
        kind = record["type"]
        if kind == "progress":
            inner = record.get("data", {}).get("message")
            if isinstance(inner, dict) and inner.get("type") == "assistant":
                self.ledger.note(inner, main=False)
            return True
        handle = _HANDLERS.get(kind)
        if handle is None:
            return kind in _BOOKKEEPING
        if not self.session and "sessionId" in record and "cwd" in record:
            self.session, self._folder = record["sessionId"], f"{record['cwd']}/"
            self.out.version = str(record.get("version", ""))
        main = not record.get("isSidechain")
        if kind == "assistant":
            self.ledger.note(record, main)
        # A resume can write the history again, under the same ids.
        if main and (uuid := record.get("uuid")) not in self._entry_of:
            if uuid:
                self._entry_of[uuid] = len(self.out.entries)
            handle(self, record)
        return True

    def _assistant(self, record: Record) -> None:
        if record.get("isApiErrorMessage"):
            return
        for block in _blocks(record["message"].get("content")):
            kind = block.get("type")
            if kind == "text":
                self.out.add("reply", block["text"])
            elif kind == "thinking":
                self.out.add("thinking", block.get("thinking") or "")
            elif kind in ("tool_use", "server_tool_use"):
                self._tool_use(block)

    def _tool_use(self, block: Record) -> None:
        tool, given = intern(block["name"]), block.get("input") or {}
        path = str(given.get("file_path") or given.get("notebook_path") or "").removeprefix(self._folder)
        label = path or str(given.get("command") or given.get("pattern") or given.get("url") or "")
        if path:
            self.out.touch("edited" if tool in EDITORS else "read", path)
        elif "command" in given:
            self.out.touch("command", label)
        self._tools[block["id"]] = tool, label
        self.out.add("edit" if tool in EDITORS else "call", " ".join(map(str, given.values())), tool, label)

    def _user(self, record: Record) -> None:
        blocks = _blocks(record["message"].get("content"))
        if record.get("isCompactSummary"):
            self.out.summary(_text(blocks))
            return
        results = 0
        for block in blocks:
            if block.get("type") == "tool_result":
                results += 1
                tool, label = self._tools.pop(block.get("tool_use_id", ""), ("", ""))
                content = block.get("content")
                if not isinstance(content, str):
                    self._images(_blocks(content), tool, label)
                    content = _text(_blocks(content))
                self.out.add("file" if tool == "Read" else "output", content, tool, label)
        if results < len(blocks):
            self._message(record, blocks, from_user=not (results or record.get("isMeta")))

    def _message(self, record: Record, blocks: list[Record], from_user: bool) -> None:
        texts = [block["text"] for block in blocks if block.get("type") == "text"]
        typed = [text for text in texts if from_user and not _NOT_TYPED.match(text)]
        if typed or (from_user and not texts):
            self._rewind_if_sibling(record)
            prompt = "\n".join(typed)
            if prompt in self._queue:
                self._queue.remove(prompt)
            self.out.prompt(prompt)
        elif from_user and texts[0].startswith("<command-message>"):
            # A slash command that sets the agent to work opens a turn, though nobody typed its text.
            self.out.turn += 1
        for text in texts:
            if text not in typed:
                self.out.add("skills" if text.startswith("Base directory for this skill") else "notice", text)
        self._images(blocks)

    def _rewind_if_sibling(self, record: Record) -> None:
        """Two typed prompts under one parent. Other branches are parallel tools, retries and slash commands."""
        if "parentUuid" in record:
            parent = record["parentUuid"]
            if parent in self._prompt_under:
                self.out.cut("rewind", back_to=self._prompt_under[parent])
            self._prompt_under[parent] = len(self.out.entries)

    def _images(self, blocks: list[Record], tool: str = "", label: str = "") -> None:
        for block in blocks:
            if block.get("type") in ("image", "document"):
                self.out.add("image", "", tool, label)

    def _system(self, record: Record) -> None:
        subtype = record.get("subtype")
        if subtype == "compact_boundary":
            about = record.get("compactMetadata") or {}
            listed = about.get("preservedMessages") or []
            kept = listed.get("uuids", []) if isinstance(listed, dict) else listed
            kept = [*kept, (about.get("preservedSegment") or {}).get("headUuid")]
            places = [self._entry_of[uuid] for uuid in kept if isinstance(uuid, str) and uuid in self._entry_of]
            pre, logged = count(about.get("preTokens")), count(about.get("postTokens"))
            trigger = str(about.get("trigger") or "")[:20]
            self.out.cut("compaction", back_to=min(places, default=None), trigger=trigger, pre=pre, logged=logged)
        elif subtype == "microcompact_boundary":
            about = record.get("microcompactMetadata") or {}
            self.out.cut("clear_output", pre=count(about.get("preTokens")), logged=count(about.get("tokensSaved")))

    def _attachment(self, record: Record) -> None:
        attached = record["attachment"]
        name = str(attached.get("type", ""))
        if name == "queued_command":
            text = _text(_blocks(attached.get("prompt")))
            if text != self._delivered:
                self._deliver(text)
            self._delivered = ""
            return
        shown = record.get("rendered") or attached.get("rendered") or [attached.get(key) for key in _ATTACHMENT_TEXT]
        kind = _ATTACHMENT_KINDS.get(name, "output" if name.startswith("hook_") else "notice")
        path = str(attached.get("filename") or "").removeprefix(self._folder)
        self.out.add(kind, _strings(shown), "hook" if kind == "output" else "", path)

    def _queued(self, record: Record) -> None:
        """A prompt typed while the agent is busy. Some clients deliver it with no record but `remove`."""
        operation, text = record.get("operation"), _text(_blocks(record.get("content")))
        if operation == "enqueue" and text and not _NOT_TYPED.match(text) and not text.startswith("/"):
            self._queue.append(text)
        elif operation == "remove" and self._queue and (not text or text in self._queue):
            self._delivered = text or self._queue[0]
            self._deliver(self._delivered)
        elif operation == "popAll":
            self._queue.clear()

    def _deliver(self, text: str) -> None:
        if text in self._queue:
            self._queue.remove(text)
        if _NOT_TYPED.match(text):
            self.out.add("notice", text)
        else:
            self.out.prompt(text)


_HANDLERS = {
    "assistant": ClaudeReader._assistant,
    "user": ClaudeReader._user,
    "system": ClaudeReader._system,
    "attachment": ClaudeReader._attachment,
    "queue-operation": ClaudeReader._queued,
}


def _blocks(content: Any) -> list[Record]:
    if isinstance(content, list):
        return content
    return [{"type": "text", "text": content}] if isinstance(content, str) else []


def _text(blocks: list[Record]) -> str:
    return "\n".join([block["text"] for block in blocks if block.get("type") == "text"])


def _strings(value: Any) -> str:
    """All the text in an attachment of any shape, but not the bytes of an image."""
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key not in ("type", "base64", "data")]
    if isinstance(value, list):
        return "\n".join(filter(None, map(_strings, value)))
    return value if isinstance(value, str) else ""
