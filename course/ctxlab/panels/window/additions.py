"""The events that a reader can add to a session."""

from typing import NamedTuple

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels.inputs import Choice, ListOf, Number, Record, Values
from ctxlab.sim.assumptions import MCP_TOKENS
from ctxlab.sim.timeline import FILES


class Addition(NamedTuple):
    """`size` names the field that a reader can adjust, and `tokens` is its assumed default."""

    label: str
    color: str
    size: str = ""
    tokens: int = 100


ADDITIONS = {
    "read": Addition(N_("Read a file"), "files", "tokens", 8000),
    "folder": Addition(N_("Attach `@folder`"), "files", "tokens", 300),
    "log": Addition(N_("Print a log"), "output", "tokens", 50_000),
    "paste": Addition(N_("Paste a log"), "dialogue", "tokens", 20_000),
    "connect": Addition(N_("Connect an MCP server"), "mcp", "tokens", MCP_TOKENS),
    "skill": Addition(N_("Use a skill"), "skills", "tokens", 2000),
    "delegate": Addition(N_("Delegate a search"), "output", "tokens", 40_000),
    "hand_edit": Addition(N_("Edit a file by hand"), "free"),
    "idle": Addition(N_("Take a break"), "free", "minutes"),
    "compact": Addition("`/compact`", "summary"),
    "clear": Addition("`/clear`", "free"),
    "rewind": Addition("`/rewind`", "free"),
}

_END = 100_000
_STOPS = (100, 300, 1000, 2000, 4000, 8000, 12_000, 20_000, 30_000, 40_000, 50_000, 75_000, 100_000, 150_000)
_SUBAGENT_FILES = 5

EVENTS = ListOf(
    N_("Add your own event at this point"),
    Record(
        "",
        {
            "do": Choice("", {name: addition.label for name, addition in ADDITIONS.items()}),
            "at": Number("", 0, _END, default=_END, stops=(0, _END)),
            "tokens": Number(
                N_("Size in tokens"),
                1,
                _STOPS[-1],
                stops=_STOPS,
                style="tokens",
                default=lambda values: ADDITIONS[values["do"]].tokens,
            ),
            "minutes": Number(N_("Minutes"), 1, 240, default=15, stops=(1, 4, 6, 15, 30, 55, 65, 120, 240)),
        },
    ),
    limit=30,
)


def skills(added: list[Values]) -> tuple[sim.Skill, ...]:
    """A skill has to be installed before the session starts."""
    return tuple(sim.Skill(f"skill-{n}", one["tokens"]) for n, one in enumerate(added, 1) if one["do"] == "skill")


def file_of(n: int) -> str:
    return f"docs/extra_{n}.md"


def events_for(one: Values, n: int, session: sim.Session, t: Translator) -> list[sim.Event]:
    """What the `n`th addition stands for. The agent is asked, acts and replies, so the result is paid for."""
    kind, tokens = one["do"], one["tokens"]
    text = t(ADDITIONS[kind].label)
    if kind == "hand_edit":
        read = [path for path, item in session.window.copies.items() if item.category == FILES]
        return [sim.HandEdit(read[-1] if read else "CLAUDE.md")]
    if kind == "paste":
        return [sim.Prompt(tokens, text), sim.Reply()]
    if kind == "delegate":
        reads = (sim.Read(f"vendor/search_{n}_{i}.py", tokens // _SUBAGENT_FILES) for i in range(_SUBAGENT_FILES))
        return [sim.Prompt(text=text), sim.Delegate("", tuple(reads)), sim.Reply()]
    actions = {
        "read": sim.Read(file_of(n), tokens),
        "log": sim.Run("cat server.log", tokens),
        "skill": sim.UseSkill(f"skill-{n}"),
    }
    if kind in actions:
        return [sim.Prompt(text=text), actions[kind], sim.Reply()]
    commands = {
        "folder": sim.Mention("src/", tokens),
        "connect": sim.ConnectMcp(f"server-{n}", tokens=tokens),
        "idle": sim.Idle(one["minutes"]),
        "compact": sim.Compact(),
        "clear": sim.Clear(),
        "rewind": sim.Rewind(),
    }
    return [commands[kind]]
