"""What a log says, whichever agent wrote it. Requests are indexed from 0 here, and shown from 1."""

from typing import NamedTuple

from ctxlab.sim.timeline import DIALOGUE, FILES, MCP, MEMORY, OUTPUT, SKILLS, SUMMARY

CATEGORY_OF = {
    "prompt": DIALOGUE,
    "reply": DIALOGUE,
    "thinking": DIALOGUE,
    "call": DIALOGUE,
    "edit": DIALOGUE,
    "notice": DIALOGUE,
    "image": FILES,
    "file": FILES,
    "output": OUTPUT,
    "summary": SUMMARY,
    "skills": SKILLS,
    "mcp": MCP,
    "memory": MEMORY,
}
EDITORS = frozenset({"Edit", "MultiEdit", "Write", "NotebookEdit", "apply_patch"})
NAMED_KINDS = ("edited", "read", "command", "prompt")
CUT_KINDS = ("compaction", "clear_output", "rewind")


class Usage(NamedTuple):
    """As reported. `long_write` is the part of `cache_write` that is kept for the longer lifetime."""

    context: int
    input: int
    cache_write: int
    cache_read: int
    output: int
    long_write: int = 0


class Call(NamedTuple):
    """One request, made after `request` main ones. Unless it is `final`, its output count is a lower bound."""

    request: int
    turn: int
    minute: float
    model: str
    usage: Usage
    final: bool = True


class Entry(NamedTuple):
    """Something that entered the main window before `request`. `tokens` is estimated from its text."""

    request: int
    turn: int
    kind: str
    tokens: int
    tool: str = ""
    label: str = ""

    @property
    def could_be_quieter(self) -> bool:
        """Some clients echo an edit back, which no prompt can prevent."""
        return self.kind == "output" and self.tool not in EDITORS


class Named(NamedTuple):
    """A file, command or typed instruction that was in the window, and whether the summary names it."""

    kind: str
    turn: int
    label: str
    named: bool


class Cut(NamedTuple):
    """The window shrank before `request` and `entry`.

    A compaction keeps the entries from `back_to` on, word for word; a rewind keeps those before it.
    `logged` is the client's own figure: what a compaction left, or what clearing old output saved.
    """

    kind: str
    request: int
    entry: int
    turn: int
    back_to: int
    trigger: str
    pre_tokens: int
    logged: int
    readable: bool
    named: list[Named]


class Trace(NamedTuple):
    """`side` holds the requests that have a window of their own. `window` is 0 unless the log states it."""

    client: str
    version: str
    window: int
    skipped: int
    calls: list[Call]
    side: list[Call]
    entries: list[Entry]
    cuts: list[Cut]

    def without_text(self) -> Trace:
        """Sizes, kinds and tool names only: no message text, command or path."""
        return self._replace(
            entries=[Entry(*entry[:5]) for entry in self.entries],
            cuts=[cut._replace(named=[named._replace(label="") for named in cut.named]) for cut in self.cuts],
        )

    @property
    def compactions(self) -> list[Cut]:
        return [cut for cut in self.cuts if cut.kind == "compaction"]

    def size_after(self, cut: Cut) -> int | None:
        """The next request's context. The client's own `postTokens` leaves out the start-up load."""
        return self.calls[cut.request].usage.context if cut.request < len(self.calls) else None
