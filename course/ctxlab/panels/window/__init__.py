"""The filling window: a session, step by step."""

from collections.abc import Sequence
from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator, translator
from ctxlab.panels import form, outline
from ctxlab.panels._simulation import MCP_MODES, assumption_inputs, profile_input, sources, story_titles
from ctxlab.panels.inputs import Choice, Number, Values
from ctxlab.panels.window import details, words
from ctxlab.panels.window.additions import ADDITIONS, EVENTS
from ctxlab.panels.window.picture import picture
from ctxlab.panels.window.recording import Recording, instructions_size, scenario_of

TITLE = N_("The filling window")


def _scenarios(t: Translator) -> dict[str, str]:
    return {**story_titles(t), "long": t("A long session of routine work"), "empty": t("An empty session")}


def _servers_to_add(values: Values) -> int:
    if values["mcp"] == "deferred":
        return 0
    return 0 if scenario_of({**values, "requests": 1}, "en").project.servers else 1


class _InstructionsSize(Number):
    """It starts at the scenario's own size, which depends on the language."""

    def initial(self, earlier: Values, t: Translator) -> int:
        return instructions_size(scenario_of({**earlier, "requests": 1}, t.code).project)

    def describe(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        return {**super().describe(shown, t), "kind": "number"}


INPUTS = {
    "scenario": Choice(N_("Scenario"), _scenarios, default="long-refactor", resets=("events", "instructions")),
    "requests": Number(
        N_("Requests"), 10, 2000, default=200, stops=(10, 50, 100, 200, 500, 1000, 2000), when={"scenario": ["long"]}
    ),
    "profile": profile_input(),
    "mcp": Choice(N_("MCP tools"), MCP_MODES),
    # A mode shows nothing without a server, and most written scenarios have none.
    "servers": Number(N_("Extra MCP servers"), 0, 8, default=_servers_to_add),
    "instructions": _InstructionsSize(
        N_("Size of `CLAUDE.md`"), 0, 50_000, stops=(0, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000), style="tokens"
    ),
    "events": EVENTS,
    "start": Choice("", ("peak", "start", "end"), hidden=True),
    "tab": Choice("", ("messages", "stores", "mistakes"), hidden=True),
    **assumption_inputs("thinking_tokens", "summary_share", "rework_requests"),
}


def simulate(**inputs: Any) -> sim.Timeline:
    """The timeline that the widget shows for these inputs, in the language in use."""
    return Recording(form.filled(INPUTS, inputs), translator()).timeline


def draw(values: Values, t: Translator) -> dict[str, Any]:
    recording = Recording(values, t)
    session, timeline = recording.session, recording.timeline
    drawn = picture(timeline, t, most=None)
    return {
        "outline": _outline(timeline, drawn["peak"], t),
        "badges": sources(session.profile, session.prices, t),
        "picture": drawn,
        "done": recording.done,
        "additions": {kind: {"color": one.color, "size": one.size} for kind, one in ADDITIONS.items()},
        "added": [_landing(timeline, steps) for steps in recording.added_steps],
        "messages": details.messages(timeline.steps),
        "stores": details.stores(recording, t),
        "mistakes": details.mistakes(recording, t),
        "words": details.labels(t),
    }


def _landing(timeline: sim.Timeline, steps: range) -> int | None:
    """The step that best shows what an addition did: its last, before the reply."""
    return next((i for i in reversed(steps) if timeline.steps[i].kind != "reply"), None)


def _outline(timeline: sim.Timeline, peak: int, t: Translator) -> dict[str, Any]:
    first, fullest, last = (timeline.steps[i] for i in (0, peak, -1))
    sentences = [
        t(
            "The window starts at {first} tokens and peaks at {peak}, out of {window}.",
            first=t.short(first.used),
            peak=t.short(fullest.used),
            window=t.short(timeline.window),
        ),
        t(
            "The bill is {cost} with the cache and {uncached} without it.",
            cost=t.money(timeline.cost),
            uncached=t.money(timeline.uncached_cost),
        ),
    ]
    if timeline.stopped:
        sentences.append(t(words.REMARKS[timeline.stopped]))
    rows = [
        [t(words.CATEGORY_LABELS[name]), *map(t.short, sizes)]
        for name, *sizes in zip(sim.CATEGORIES, first.parts, fullest.parts, last.parts, strict=True)
        if any(sizes)
    ]
    return outline.of(sentences, [t("In the window"), t("At the start"), t("At its fullest"), t("At the end")], rows)
