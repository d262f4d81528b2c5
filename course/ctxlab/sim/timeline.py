"""The record of a session. The simulator and the log reader both produce it."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

CATEGORIES = ("system", "tools", "mcp", "skills", "memory", "summary", "dialogue", "files", "output", "unexplained")
SYSTEM, TOOLS, MCP, SKILLS, MEMORY, SUMMARY, DIALOGUE, FILES, OUTPUT, UNEXPLAINED = range(len(CATEGORIES))


class Request(NamedTuple):
    """One call to the model. `miss` is why the cache did not hold the previous request, or "" if it did."""

    input: int
    cache_write: int
    cache_read: int
    output: int
    cost: float
    uncached_cost: float
    miss: str = ""

    @property
    def context(self) -> int:
        return self.input + self.cache_write + self.cache_read


class Step(NamedTuple):
    """One thing that happened. `parts` is the main window afterwards, by category, even for a subagent's step.

    `event` indexes the scenario's events. `note` is "", "capped", "page", "reread" or "rework", and `full_tokens`
    is the size of a result before any cap.
    """

    kind: str
    label: str
    turn: int
    event: int
    minute: float
    parts: tuple[int, ...]
    request: Request | None = None
    note: str = ""
    subagent: bool = False
    full_tokens: int = 0

    @property
    def used(self) -> int:
        return sum(self.parts)

    @property
    def breakdown(self) -> dict[str, int]:
        return {name: tokens for name, tokens in zip(CATEGORIES, self.parts, strict=True) if tokens}


class Mistake(NamedTuple):
    """A step that went wrong over `fact` (a part, or a file's path), and what happened to it in `cause_turn`.

    `cause` is "absent", "stale" or "ignored". `how` is "changed" for a stale file and "diluted" for an ignored fact.
    An absent one was "never_read", "capped", "masked", "summarised", "cleared", "rewound", "not_noted", "not_briefed"
    or "not_reported".
    """

    step: int
    turn: int
    event: int
    fact: str
    cause: str
    how: str
    cause_turn: int


class Reloaded(NamedTuple):
    """Something that compaction brought back, or did not.

    `kind` is "instructions", "file", "path" (too large, so only named), "skill", "hook", "background", "recent",
    or, with no tokens, "dropped_file", "dropped_skill" or "dropped_rule".
    """

    kind: str
    name: str
    tokens: int


class Compaction(NamedTuple):
    """`trigger` is "manual", "auto" or "idle". `fates` has "kept", "blurred", "lost" or "reloaded" for each fact."""

    step: int
    turn: int
    trigger: str
    before: int
    after: int
    summary_tokens: int
    kept: tuple[str, ...] = ()
    fates: tuple[tuple[str, str], ...] = ()
    reloaded: tuple[Reloaded, ...] = ()
    focused: tuple[str, ...] = ()
    over_budget: tuple[str, ...] = ()


@dataclass(slots=True)
class Timeline:
    """Totals include subagents. `stopped` is "", "thrashing" or "overflow"; `stops` counts earlier ones too."""

    window: int
    threshold: int
    steps: list[Step] = field(default_factory=list, repr=False)
    compactions: list[Compaction] = field(default_factory=list, repr=False)
    mistakes: list[Mistake] = field(default_factory=list, repr=False)
    requests: int = 0
    rework_requests: int = 0
    input: int = 0
    cache_write: int = 0
    cache_read: int = 0
    output: int = 0
    cost: float = 0.0
    uncached_cost: float = 0.0
    minutes: float = 0.0
    stopped: str = ""
    stops: int = 0

    def copy(self, with_steps: bool) -> Timeline:
        twin = Timeline(*_fields(self))
        twin.steps = self.steps.copy() if with_steps else []
        twin.compactions, twin.mistakes = self.compactions.copy(), self.mistakes.copy()
        return twin

    @property
    def tokens(self) -> int:
        """Every token sent or received."""
        return self.input + self.cache_write + self.cache_read + self.output

    @property
    def peak(self) -> int:
        return max((step.used for step in self.steps), default=0)


_fields = attrgetter(*Timeline.__match_args__)
