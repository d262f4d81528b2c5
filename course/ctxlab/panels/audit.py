"""What a project loads before the first prompt, what that costs, and what compaction does to it."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.logs import plain
from ctxlab.logs.auditing import Audit, Loaded
from ctxlab.logs.known import AGENTS
from ctxlab.logs.sample_projects import sample_audit
from ctxlab.panels import badges, outline
from ctxlab.panels._simulation import model_input, profile_input
from ctxlab.panels.inputs import Choice, Json, Number, Values

TITLE = N_("Before the first prompt")
INPUTS = {
    "project": Json("", limit=2_000_000, hidden=True),
    "sample": Choice(
        N_("Sample project"), {"bloated": N_("As it grew"), "lean": N_("Rearranged")}, when={"project": [None]}
    ),
    "requests": Number(N_("Requests in a session"), 1, 1000, default=100, stops=(1, 10, 25, 50, 100, 250, 500, 1000)),
    "model": model_input(),
    "profile": profile_input(advanced=True),
}

_KINDS = {
    "instructions": N_("Project instructions"),
    "import": N_("Imported file"),
    "rule": N_("Rule for all files"),
    "path_rule": N_("Rule for some paths"),
    "nested": N_("Instructions of a subfolder"),
    "memory": N_("Auto memory"),
    "skill_entry": N_("Skill description"),
    "skill": N_("Skill body"),
    "agent_entry": N_("Subagent description"),
    "settings": N_("Settings"),
}
_GROUPS = {"start": N_("In every request"), "on_demand": N_("Only when needed"), "never": N_("Not counted")}
_FATES = {
    "reloaded": N_("Loaded again after compaction"),
    "summarised": N_("Summarised away, until a matching file is touched"),
    "capped": N_("Comes back after compaction if it was used, up to a cap"),
}
_NOTES = {
    "long": N_("Longer than the advised {lines} lines"),
    "cut": N_("Only its beginning is loaded"),
    "shadowed": N_("Claude Code skips it when there is a `CLAUDE.md`"),
    "too_deep": N_("Imported through too many files"),
    "too_large": N_("Too large to load"),
    "missing": N_("There is no such file"),
    "unreadable": N_("Could not be read: check its syntax and permissions"),
    "not_utf8": N_("Could not be read: save it as `UTF-8`"),
}


def draw(values: Values, t: Translator) -> dict[str, Any]:
    found = sample_audit(values["sample"]) if values["project"] is None else plain.restore(Audit, values["project"])
    if any(
        item.kind not in _KINDS or item.when not in _GROUPS or item.note not in ("", *_NOTES) for item in found.items
    ):
        raise plain.damaged()
    figures = report(found, values["model"], values["requests"])
    profile = sim.profile(values["profile"])
    tiles = [
        {
            "label": t("In every request"),
            "value": t.number(found.startup_tokens),
            "note": t("{share} of the window", share=t.percent(found.startup_tokens / profile.window, 1)),
            "tone": "accent",
        },
        {"label": t("Only when needed"), "value": t.number(found.on_demand_tokens), "note": f"`{found.encoding}`"},
        {
            "label": t("Cost in one session"),
            "value": t.money(figures["cost"], 3),
            "note": t("{cost} without the cache", cost=t.money(figures["uncached_cost"], 3)),
        },
    ]
    largest = max((item.tokens for item in found.items), default=0) or 1
    ordered = sorted(found.items, key=lambda item: -item.tokens)
    groups: list[dict[str, Any]] = [
        {"title": t(title), "items": [_row(item, largest, t) for item in ordered if item.when == when]}
        for when, title in _GROUPS.items()
    ]
    notes = _notes(found, profile, t)
    rows = [
        [row["label"], row["kind"], row["value"], group["title"], " · ".join(filter(None, [row["fate"], row["flag"]]))]
        for group in groups
        for row in group["items"]
    ]
    counted = t("Counted with `{encoding}`. Claude's own tokenizer gives other counts.", encoding=found.encoding)
    return {
        "outline": outline.of(
            [*(f"{tile['label']}: {tile['value']} ({tile['note']})" for tile in tiles), *notes],
            [t("File"), t("Kind"), t("Tokens"), t("When it loads"), t("Notes")],
            rows,
        ),
        "badges": [badges.exact(t, counted)],
        "tiles": tiles,
        "groups": [group for group in groups if group["items"]],
        "notes": notes,
        "counted": counted,
    }


def report(found: Audit, model: str, requests: int) -> dict[str, Any]:
    """The figures as plain data. The cost is one write to the cache, and a read in each later request."""
    size, rates = found.startup_tokens, sim.prices(model).rates()
    return {
        "tokenizer": found.encoding,
        "startup_tokens": size,
        "on_demand_tokens": found.on_demand_tokens,
        "model": model,
        "requests": requests,
        "cost": rates.cost(0, size, size * (requests - 1), 0),
        "uncached_cost": rates.cost(size * requests, 0, 0, 0),
        "items": [{**item._asdict(), "after_compaction": _fate(item)} for item in found.items],
        "mcp_servers": found.servers,
        "hooks": found.hooks,
        "complete": found.complete,
    }


def _fate(item: Loaded) -> str:
    if item.when == "on_demand":
        return "capped" if item.kind == "skill" else "summarised"
    return "reloaded" if item.when == "start" else ""


def _row(item: Loaded, largest: int, t: Translator) -> dict[str, Any]:
    fate = _fate(item)
    return {
        "label": f"`{item.name}`",
        "kind": t(_KINDS[item.kind]),
        "value": t.number(item.tokens),
        "share": round(item.tokens / largest, 4),
        "color": "skills" if item.kind in ("skill", "skill_entry", "agent_entry") else "memory",
        "fate": fate and t(_FATES[fate]),
        "survives": fate == "reloaded",
        "flag": item.note and t(_NOTES[item.note], lines=AGENTS["advised_lines"]),
    }


def _notes(found: Audit, profile: sim.Profile, t: Translator) -> list[str]:
    notes = [] if found.items else [t("No instruction files were found. Is this the project's top folder?")]
    if found.servers:
        typical, count = sim.McpServer(""), len(found.servers)
        notes.append(
            t(
                "MCP servers: {names}. They were not started, so they are not counted. At an assumed typical size "
                "they add {deferred} tokens, or {preloaded} if their tools are preloaded.",
                names=f"`{', '.join(found.servers)}`",
                deferred=t.number(count * typical.name_tokens),
                preloaded=t.number(count * typical.tokens),
            )
        )
    if found.hooks:
        notes.append(
            t("Hooks: {names}. They were not run, so their output is not counted.", names=f"`{', '.join(found.hooks)}`")
        )
    budget = int(profile.skill_list_share * profile.window)
    if sum(item.tokens for item in found.items if item.kind == "skill_entry") > budget:
        notes.append(t("The agent shortens the skill descriptions to about {tokens} tokens.", tokens=t.number(budget)))
    if not found.complete:
        notes.append(t("This folder is very large, so not all of its subfolders were searched."))
    own = t.short(profile.system_tokens + profile.tool_tokens)
    return [*notes, t("The agent's own system prompt and tools come on top: typically {tokens} or more.", tokens=own)]
