"""Each lever's card: what changes when it alone is switched."""

from collections.abc import Callable
from typing import Any

from ctxlab.i18n import N_, Translator
from ctxlab.panels.budget.day import Figures, Setup, figures

LEVERS = {
    "instructions": N_("A short `CLAUDE.md`"),
    "skills": N_("Skills on demand"),
    "subagents": N_("A subagent for research"),
    "quiet": N_("Quiet test output"),
    "specific": N_("Specific prompts"),
    "sessions": N_("One task a session"),
}

_TRADES = {
    "instructions": N_("Topics move to their own documents. Each task must find and read the one that it needs."),
    "skills": N_("Procedures leave `CLAUDE.md`. Their descriptions stay loaded, and using one takes a request."),
    "subagents": N_("The reading stays out of your window. The subagent starts cold, and its report can miss things."),
    "quiet": N_("Passing tests print almost nothing. A failure can need a second, fuller run."),
    "specific": N_("Naming the file spares the search. It takes you longer to write."),
    "sessions": N_("`/clear` between tasks. Shared files are read again, and a rule that you only typed is lost."),
    "deferred": N_(
        "Claude Code's default: only tool names load at the start. A tool's first use takes an extra request."
    ),
    "off": N_("Nothing loads. The agent needs a command-line tool instead, and reads its help first."),
}
_MCP = {"deferred": N_("Deferred MCP tools"), "off": N_("No MCP servers")}

FIGURES = {
    "cost": N_("The bill"),
    "startup": N_("Start-up tokens"),
    "per_request": N_("Tokens per request"),
    "requests": N_("Requests"),
    "minutes": N_("Minutes"),
    "mistakes": N_("Mistakes"),
    "compactions": N_("Compactions"),
}


def written(name: str, value: float, t: Translator) -> str:
    formats: dict[str, Callable[[float], str]] = {"cost": t.money, "startup": t.short, "per_request": t.short}
    return formats[name](value) if name in formats else t.number(value, 1 if round(value, 1) % 1 else 0)


def cards(setup: Setup, t: Translator) -> list[dict[str, Any]]:
    """The other levers stay as they are set, since levers overlap and their savings do not add up."""
    listed = []
    for name, label in LEVERS.items():
        off, on = (setup._replace(levers=levers) for levers in (setup.levers - {name}, setup.levers | {name}))
        listed.append({"input": "levers", **_card(name, t(label), figures(off), figures(on), t)})
    for mode, label in _MCP.items():
        off, on = setup._replace(mcp="preloaded"), setup._replace(mcp=mode)
        listed.append({"input": "mcp", **_card(mode, t(label), figures(off), figures(on), t)})
    return listed


def _card(name: str, label: str, off: Figures, on: Figures, t: Translator) -> dict[str, Any]:
    sides: dict[str, list[dict[str, str]]] = {"saves": [], "costs": []}
    for figure, before, after in zip(Figures._fields, off, on, strict=True):
        size = written(figure, abs(after - before), t)
        if size != written(figure, 0, t):
            side, sign = ("saves", "−") if after < before else ("costs", "+")
            sides[side].append({"figure": figure, "label": t(FIGURES[figure]), "value": sign + size})
    return {"id": name, "label": label, "trade": t(_TRADES[name]), **sides}
