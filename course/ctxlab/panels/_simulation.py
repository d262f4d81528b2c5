"""Controls and words that the simulator's widgets share."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges
from ctxlab.panels.inputs import Choice, Field, Number, Values
from ctxlab.sim.facts import WHY, FactBook
from ctxlab.sim.timeline import Mistake

CAUSES = {"absent": N_("Absent"), "stale": N_("Stale"), "ignored": N_("Ignored")}

MCP_MODES = {
    "deferred": N_("Deferred: names only"),
    "preloaded": N_("Preloaded: full definitions"),
    "auto": N_("Preloaded if they are small"),
    "off": N_("Switched off"),
}

_HOW = {
    "never_read": N_("It never entered the window."),
    "capped": N_("It was in output that was cut short in turn {turn}."),
    "masked": N_("It was in old tool output that was cleared in turn {turn}."),
    "summarised": N_("The summary written in turn {turn} left it out."),
    "cleared": N_("It was only in the conversation, which was cleared after turn {turn}."),
    "rewound": N_("It was dropped by the rewind after turn {turn}."),
    "not_noted": N_("The hand-over note written after turn {turn} left it out."),
    "not_briefed": N_("The subagent's brief in turn {turn} left it out."),
    "not_reported": N_("The subagent's report in turn {turn} left it out."),
    "changed": N_("The file changed on disk after turn {turn}, and the window still holds the old copy."),
    "diluted": N_("It was in the window, and the agent did not follow it."),
}
_STYLES = {"share": "percent", "tokens": "tokens"}
_ASSUMPTION_STOPS = 20


def profile_input(label: str = N_("Window"), **options: Any) -> Choice:
    return Choice(label, lambda t: {name: t.short(sim.profile(name).window) for name in sim.PROFILES}, **options)


def story_titles(t: Translator) -> dict[str, str]:
    return {name: sim.scenario(name, t.code).title for name in sim.scenario_names()}


def model_titles() -> dict[str, str]:
    return {model: prices.title for model, prices in sim.price_lists().items()}


def model_input(**options: Any) -> Choice:
    return Choice(N_("Price list"), lambda t: model_titles(), default=sim.profile().model, **options)


def assumption_inputs(*names: str) -> dict[str, Field]:
    """A slider for each of these assumptions, over its stated range."""
    fields: dict[str, Field] = {}
    for name in names:
        label, default, low, high, unit = sim.ASSUMED[name]
        step = (high - low) / _ASSUMPTION_STOPS
        stops = [low + i * step for i in range(_ASSUMPTION_STOPS + 1)]
        whole = isinstance(default, int)
        fields[name] = Number(
            label,
            low,
            high,
            default=default,
            step=1 if whole else step,
            stops=[default, *(round(stop) if whole else round(stop, 4) for stop in stops)],
            style=_STYLES.get(unit, "number"),
            assumed=True,
        )
    return fields


def assumptions(values: Values) -> sim.Assumptions:
    return sim.Assumptions(**{name: value for name, value in values.items() if name in sim.ASSUMED})


def sources(profile: sim.Profile, prices: sim.PriceList, t: Translator) -> list[badges.Badge]:
    exact = t(
        "Token sums, caps and billing follow the profile of {date} and the {model} prices of {priced}.",
        date=profile.date,
        model=prices.title,
        priced=prices.date,
    )
    measured = t("Routine steps have sizes measured in public session logs on {date}.", date=sim.calibration()["date"])
    assumed = t("The start-up load, summaries, thinking, time and mistakes are assumed. The reserve is unofficial.")
    return [badges.exact(t, exact), badges.measured(t, measured), badges.assumed(t, assumed)]


def part_text(facts: FactBook, part: str, t: Translator) -> str:
    """A fact's statement or its reason, in words."""
    fact = facts.of(part)
    if not fact.text:
        return t("Something that was said earlier")
    return fact.reason if part.endswith(WHY) else fact.text


def mistake_words(mistake: Mistake, facts: FactBook, t: Translator) -> dict[str, str]:
    """When a step went wrong, over what, the kind of cause, and how it came about."""
    return {
        "when": t("Turn {turn}", turn=mistake.turn),
        "what": f"`{mistake.fact}`" if mistake.cause == "stale" else part_text(facts, mistake.fact, t),
        "cause": t(CAUSES[mistake.cause]),
        "how": t(_HOW[mistake.how], turn=mistake.cause_turn),
    }
