"""Controls and badges that the window, the bill and the budget share."""

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges

MCP_MODES = {
    "deferred": N_("Deferred: names only"),
    "preloaded": N_("Preloaded: full definitions"),
    "auto": N_("Preloaded if they are small"),
    "off": N_("Switched off"),
}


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
