"""What nobody has measured. Each is a parameter with a stated range, and the same in every scenario."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from ctxlab.i18n import N_
from ctxlab.sim.validation import check_number


class Assumed(NamedTuple):
    """`low` to `high` is the range over which a lesson's conclusions must hold."""

    label: str
    default: float
    low: float
    high: float
    unit: str


def _assume(label: str, default: float, low: float, high: float, unit: str) -> Any:
    return field(default=default, metadata={"assumed": Assumed(label, default, low, high, unit)})


@dataclass(frozen=True, slots=True)
class Assumptions:
    summary_share: float = _assume(N_("Size of a summary, as a share of the window"), 0.026, 0.02, 0.04, "share")
    summary_budget: int = _assume(N_("Tokens that a summary can spend on facts"), 600, 300, 1200, "tokens")
    summary_loss: float = _assume(N_("Chance that a summary overlooks a fact"), 0.3, 0.1, 0.5, "share")
    favour: float = _assume(N_("How strongly a summary favours goals over rules"), 1.0, 0.0, 1.0, "share")
    focus_effect: float = _assume(N_("Share of that risk that a focus removes"), 0.9, 0.6, 1.0, "share")
    recent_tokens: int = _assume(N_("Recent tokens that compaction keeps word for word"), 0, 0, 10_000, "tokens")
    note_budget: int = _assume(N_("Tokens that a hand-over note can spend on facts"), 500, 250, 1000, "tokens")
    note_loss: float = _assume(N_("Chance that a hand-over note overlooks a fact"), 0.3, 0.1, 0.5, "share")
    report_loss: float = _assume(
        N_("Chance that a subagent's brief or report overlooks a fact"), 0.3, 0.1, 0.5, "share"
    )
    dilution: float = _assume(N_("Chance of ignoring a fact, per 100K tokens in the window"), 0.02, 0.0, 0.05, "share")
    notice_heeded: float = _assume(N_("Chance that the agent rereads a file you changed"), 0.5, 0.2, 0.8, "share")
    rework_requests: int = _assume(N_("Requests that it takes to repair a mistake"), 8, 4, 16, "requests")
    search_requests: int = _assume(N_("Searches that it takes to find a file again"), 1, 0, 2, "requests")
    thinking_tokens: int = _assume(N_("Tokens of thinking in each request"), 200, 50, 500, "tokens")
    refill_steps: int = _assume(N_("Steps within which a refill counts as immediate"), 3, 1, 5, "steps")
    request_seconds: float = _assume(N_("Seconds that every request takes, tool included"), 3.0, 1.0, 6.0, "seconds")
    output_speed: int = _assume(N_("Tokens written per second"), 70, 40, 150, "tokens")
    input_speed: int = _assume(N_("Uncached tokens read per second"), 10_000, 4000, 30_000, "tokens")
    mistake_minutes: float = _assume(N_("Minutes that it takes you to notice a mistake"), 3.0, 1.0, 4.0, "minutes")

    def __post_init__(self) -> None:
        # Students may leave the stated range; only what has no meaning is refused.
        for name, assumed in ASSUMED.items():
            high = 1 if assumed.unit == "share" else int(100 * assumed.high)
            low = 1 if name.endswith("_speed") else 0
            check_number(name, getattr(self, name), low, high, whole=type(assumed.default) is int)


ASSUMED: dict[str, Assumed] = {f.name: f.metadata["assumed"] for f in fields(Assumptions)}

# How much more or less often than `summary_loss` each kind of fact is overlooked, at full `favour`.
# Assumed. The order follows what Claude Code's summary sets out to keep: requests and pending work first.
NEGLECT = {"goal": 0.1, "next_step": 0.3, "decision": 0.7, "finding": 1.0, "rule": 1.3, "rejected": 1.5}
# What one summary kept, the next overlooks less often: measured loss slows from round to round.
NEGLECT_OF_SURVIVORS = 0.5

# Assumed sizes of small things, in tokens.
SHORTEST_SUMMARY = 500
SUMMARY_INSTRUCTION = 400
NOTE_HEADINGS = 150
SUBAGENT_BRIEF = 260
CORRECTION = 60
NOTICE = 40
PLACEHOLDER = 15
CALL = 36
SEARCH_RESULT = 130
REWORK_RESULT = 600
REWORK_CALL = 200

# Assumed: an MCP server's tools, and the tokens of all their definitions.
MCP_TOOLS = 20
MCP_TOKENS = 12_000
