"""The budget builder: ways to keep the window lean, each with what it saves and what it costs."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges, charts, form, outline
from ctxlab.panels._simulation import MCP_MODES, model_input, profile_input, sources
from ctxlab.panels.budget import day, levers
from ctxlab.panels.budget.day import Figures, Setup
from ctxlab.panels.inputs import Choice, ListOf, Number, Values
from ctxlab.panels.window.words import CATEGORY_LABELS
from ctxlab.sim.assumptions import MCP_TOKENS

TITLE = N_("The budget builder")


def _size(label: str, low: int, high: int, default: int) -> Number:
    return Number(label, low, high, default=default, step=low, style="tokens", assumed=True)


# The default day fits in the window, so that no card shows the side effects of a compaction unasked.
INPUTS = {
    "levers": ListOf("", Choice("", levers.LEVERS), limit=len(levers.LEVERS), hidden=True),
    "mcp": Choice("", {mode: MCP_MODES[mode] for mode in ("preloaded", "deferred", "off")}, hidden=True),
    "profile": profile_input(),
    "model": model_input(),
    "topic_tokens": _size(N_("Tokens in each topic of the instructions"), 500, 5000, 2000),
    "skill_tokens": _size(N_("Tokens in each procedure"), 500, 5000, 2000),
    "mcp_tokens": _size(N_("Tokens of tool definitions in each MCP server"), 1000, 25_000, MCP_TOKENS),
    "test_tokens": _size(N_("Tokens that a verbose test run prints"), 500, 7000, 2000),
    "research_tokens": _size(N_("Tokens read during the research"), 6000, 90_000, 18_000),
    "search_files": Number(N_("Files read in vain after a vague prompt"), 0, 8, default=2, assumed=True),
}


def _setup(values: Values) -> Setup:
    return Setup(**{**values, "levers": frozenset(values["levers"])})


def measure(**inputs: Any) -> Figures:
    """The means that the widget shows for these inputs."""
    return day.figures(_setup(form.filled(INPUTS, inputs)))


def simulate(**inputs: Any) -> sim.Timeline:
    """The one run that the widget's chart shows."""
    return _run(_setup(form.filled(INPUTS, inputs)))


def _run(setup: Setup) -> sim.Timeline:
    return sim.run(day.scenario(setup), profile=setup.profile, model=setup.model)


def draw(values: Values, t: Translator) -> dict[str, Any]:
    setup = _setup(values)
    plain = setup._replace(levers=frozenset(), mcp="preloaded")
    now, before, cards = day.figures(setup), day.figures(plain), levers.cards(setup, t)
    tiles = [
        {
            "label": t(levers.FIGURES[name]),
            "value": levers.written(name, mine, t),
            "note": t("With no lever: {value}", value=levers.written(name, base, t)),
            "tone": "good" if mine < base else "warn" if mine > base else "",
        }
        for name, mine, base in zip(Figures._fields, now, before, strict=True)
        if name != "compactions" or mine or base
    ]
    method = t(
        "Each card compares the day with and without its lever, with the others as you set them. "
        "Runs averaged: {runs}.",
        runs=day.SEEDS,
    )
    rows = [
        [card["label"], *(" · ".join(f"{x['label']} {x['value']}" for x in card[side]) for side in ("saves", "costs"))]
        for card in cards
    ]
    profile = sim.profile(setup.profile)
    return {
        "outline": outline.of([method], [t("Lever"), t("Saves"), t("Costs")], rows),
        "badges": [*sources(profile, sim.prices(setup.model), t), badges.assumed(t, _the_day(t))],
        "tiles": tiles,
        "chart": _chart(_run(setup), _run(plain), t),
        "cards": cards,
        "words": {"method": method, "saves": t("Saves"), "costs": t("Costs"), "nothing": t("Nothing in this day")},
    }


def _the_day(t: Translator) -> str:
    return t(
        "The day is invented. Tasks: {tasks}; topics: {topics}; procedures: {procedures}; MCP servers: {servers}; "
        "test runs in a task: {runs}. Tokens in a source file: {file}; in a quiet run: {quiet}; in a help page or a "
        "second run: {help}; in a specific prompt: {prompt}. Minutes to write that prompt: {minutes}.",
        tasks=day.TASKS,
        topics=day.TOPICS,
        procedures=day.PROCEDURES,
        servers=day.SERVERS,
        runs=day.TEST_RUNS,
        file=day.FILE_TOKENS,
        quiet=day.QUIET_TOKENS,
        help=day.HELP_TOKENS,
        prompt=day.PROMPT_TOKENS,
        minutes=day.PROMPT_MINUTES,
    )


def _chart(mine: sim.Timeline, plain: sim.Timeline, t: Translator) -> charts.Spec:
    ours, theirs = ([step for step in run.steps if step.request] for run in (mine, plain))
    x = charts.axis(0, max(len(ours), len(theirs)), t.number, label=t("Request"))
    y = charts.axis(0, max(mine.peak, plain.peak), t.short, nice=True)
    columns = zip(sim.CATEGORIES, zip(*(step.parts for step in ours), strict=True), strict=True)
    layers = [(name, t(CATEGORY_LABELS[name]), sizes) for name, sizes in columns if any(sizes)]
    sizes = [step.used for step in theirs]
    line = charts.series("line", x, y, range(1, len(sizes) + 1), sizes, color="ink", label=t("No lever"), dashed=True)
    areas = charts.stack("area", x, y, range(1, len(ours) + 1), layers)
    return charts.chart(t("The window through a day of work"), x, y, [*areas, line])
