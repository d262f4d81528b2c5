"""The headline figures, and what the reader must know to trust them."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.logs import pricing, samples
from ctxlab.panels.replay.study import Study

STARTUP = N_("Start-up load")

_WINDOW_NOTES = {
    "inferred": N_("of {window}, an inferred size"),
    "logged": N_("of {window}, as the log states"),
    "given": N_("of {window}, as you set it"),
}


def tiles(study: Study, t: Translator) -> list[dict[str, str]]:
    trace = study.trace
    usages = [call.usage for call in (*trace.calls, *trace.side)]
    sent = sum(usage.input + usage.cache_write + usage.cache_read for usage in usages)
    cached = sum(usage.cache_read for usage in usages) / max(1, sent)
    return [
        {
            "label": t("Requests"),
            "value": t.number(len(trace.calls)),
            "note": t("Outside the main conversation: {n}", n=len(trace.side)),
        },
        {
            "label": t("Fullest window"),
            "value": t.short(study.peak.usage.context),
            "note": t(_WINDOW_NOTES[study.window.source], window=t.short(study.window.size)),
        },
        {
            "label": t("Tokens sent"),
            "value": t.short(sent),
            "note": t("{share} from the cache", share=t.percent(cached)),
        },
        {
            "label": t("Bill"),
            "value": "—" if study.cost is None else t.money(study.cost),
            "note": t("As if on `{model}`", model=sim.prices(study.model).title)
            if study.model
            else t("At list prices" if study.priced else "No price is known"),
            "tone": "accent",
        },
    ]


def notes(study: Study, t: Translator) -> list[str]:
    trace, found = study.trace, []
    models = sorted({call.model for call in (*trace.calls, *trace.side)})
    if unknown := [model or "?" for model in models if pricing.price_list(model, study.model) is None]:
        found.append(
            t(
                "There is no price list for `{models}`. "
                "You can choose another model's prices (`--model` in a terminal).",
                models=", ".join(unknown[:5]),
            )
        )
    if not all(call.final for call in trace.calls):
        found.append(t("The client did not log every final output count, so output and its cost are lower bounds."))
    if trace.skipped:
        found.append(t("Lines skipped because they were cut off or of an unknown kind: {n}.", n=trace.skipped))
    return found


def credit(name: str, t: Translator) -> str:
    source = samples.sources()[name]
    return t(
        "Numbers from a public log in `{repository}`, MIT licence, `© {owner}`.",
        repository=f"github.com/{source['repository']}",
        owner=source["copyright"],
    )


def relabelled(picture: dict[str, Any], t: Translator) -> dict[str, Any]:
    """A log cannot tell the system prompt from the tools and instructions that come with it."""
    for layer in (*picture["layers"], *picture["chart"]["series"]):
        if layer["color"] == "system":
            layer["label"] = t(STARTUP)
    return picture
