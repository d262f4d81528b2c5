"""Controls and badges that the window, the bill and the budget share."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges, form
from ctxlab.panels.inputs import Choice, Number, Values

PROFILE = Choice(N_("Window size"), lambda t: {name: t.short(sim.profile(name).window) for name in sim.PROFILES})
MODEL = Choice(
    N_("Price list"),
    lambda t: {model: prices.title for model, prices in sim.price_lists().items()},
    default=lambda values: sim.profile(values["profile"]).model,
)
MCP_MODES = {
    "deferred": N_("Deferred: names only"),
    "preloaded": N_("Preloaded: full definitions"),
    "auto": N_("Preloaded if they are small"),
    "off": N_("Switched off"),
}


def assumption(name: str, step: float) -> Number:
    """A slider over the range that the simulator states."""
    label, default, low, high, unit = sim.ASSUMED[name]
    style = "percent" if unit == "share" else "number"
    return Number(label, low, high, default=default, step=step, style=style, assumed=True)


def filled(fields: form.Fields, inputs: dict[str, Any], t: Translator) -> Values:
    return form.read(fields, inputs, t)[1]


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
