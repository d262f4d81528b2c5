"""Every figure on screen is exact, measured or assumed, and says which."""

from ctxlab.i18n import Translator

Badge = dict[str, str]


def exact(t: Translator, detail: str = "") -> Badge:
    detail = detail or t("Arithmetic on the published rules and prices in the chosen profile.")
    return {"kind": "exact", "label": t.within("kind of figure", "Exact"), "detail": detail}


def measured(t: Translator, source: str) -> Badge:
    """`source` names the study and its date."""
    return {"kind": "measured", "label": t.within("kind of figure", "Measured"), "detail": source}


def assumed(t: Translator, detail: str = "") -> Badge:
    detail = detail or t("A setting of the simulation, not a measurement.")
    return {"kind": "assumed", "label": t.within("kind of figure", "Assumed"), "detail": detail}
