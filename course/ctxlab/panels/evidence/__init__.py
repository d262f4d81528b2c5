"""The evidence explorer: measured tables, each within its own range, beside the rules' share of the window."""

from collections.abc import Sequence
from typing import Any

from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges, outline
from ctxlab.panels._simulation import profile_input
from ctxlab.panels.evidence import compacting, instructing, reading, share
from ctxlab.panels.evidence.exhibit import Exhibit, figures
from ctxlab.panels.evidence.studies import study
from ctxlab.panels.inputs import Choice, Flag, ListOf, Number, Values

__all__ = ["INPUTS", "TITLE", "draw", "study"]

TOPICS = {
    "position": (N_("Position"), reading.position),
    "length": (N_("Length"), reading.length),
    "history": (N_("Old history"), reading.history),
    "compaction": (N_("Compaction"), compacting.compaction),
    "instructions": (N_("Instructions"), instructing.instructions),
    "turns": (N_("Many turns"), instructing.turns),
    "languages": (N_("Languages"), instructing.languages),
}

TITLE = N_("What has been measured")
INPUTS = {
    "topics": ListOf("", Choice("", tuple(TOPICS)), limit=len(TOPICS), default=list(TOPICS), hidden=True),
    "share": Flag("", default=True, hidden=True),
    "rules": Number(
        N_("Size of the rules"),
        100,
        20_000,
        default=sim.Project().instructions,
        stops=(100, 250, 500, 1000, 1500, sim.Project().instructions, 3000, 5000, 7500, 10_000, 15_000, 20_000),
        style="tokens",
        when={"share": [True]},
    ),
    "profile": profile_input(N_("Window size"), when={"share": [True]}),
}


def draw(values: Values, t: Translator) -> dict[str, Any]:
    if not values["topics"] and not values["share"]:
        raise InputError("There is nothing to show. Name some `topics`, or set `share=True`.")
    held = share.sizes(values["rules"], values["profile"]) if values["share"] else []
    stops = share.stops(t, values["rules"], held)
    topics: list[dict[str, Any]] = [
        {"id": name, "label": t(TOPICS[name][0]), "exhibits": [_placed(t, one, held) for one in TOPICS[name][1](t)]}
        for name in dict.fromkeys(values["topics"])
    ]
    exhibits = [one for topic in topics for one in topic["exhibits"]]
    kinds = [badges.measured(t, cite) for cite in dict.fromkeys(one["cite"] for one in exhibits)]
    if stops:
        kinds.append(badges.exact(t, t("The share is the size of the rules divided by all that the window holds.")))
        kinds.append(badges.assumed(t, t("The start-up load is a typical one. Run `/context` to see your own.")))
    return {
        "outline": _outline(t, exhibits, stops),
        "badges": kinds,
        "topics": topics,
        "stops": stops,
        "words": {
            "study": t("Study"),
            "variant": t("Results for"),
            "shows": t("What it shows"),
            "limits": t("What it does not show"),
            "numbers": t("The figures as a table"),
            "second_hand": t("Quoted second-hand"),
            "share_title": t("Your rules, as the window fills"),
            "share": t("Share of the rules"),
            "held": t("Tokens in the window"),
            "share_limits": t("The rules neither move nor shrink. Their share is not a measure of attention."),
        },
    }


def _placed(t: Translator, exhibit: Exhibit, held: Sequence[int]) -> Exhibit:
    """Says, for each size of the reader's window, whether the study tried inputs that long."""
    if not exhibit["reach"]:
        return {**exhibit, "reach": "", "covers": []}
    low, high = exhibit["reach"]
    within = {"tone": "good", "text": t("The study above tried inputs this long.")}
    beyond = {
        "tone": "warn",
        "text": t("The study above stopped at {size} tokens. It says nothing about this window.", size=t.short(high)),
    }
    return {
        **exhibit,
        "reach": t("Input sizes in tokens: {low} to {high}", low=t.short(low), high=t.short(high)),
        "covers": [within if size <= high else beyond for size in held],
    }


def _outline(t: Translator, exhibits: Sequence[Exhibit], stops: Sequence[dict[str, Any]]) -> dict[str, Any]:
    sentences = [
        t("With {size} tokens in the window, the rules are {share} of it.", size=stop["size"], share=stop["share"])
        for stop in (*stops[:1], *stops[-1:])
    ]
    findings = [" ".join([one["method"], one["shows"], one["limits"], f"({one['cite']})"]) for one in exhibits]
    rows = [row for one in exhibits for row in figures(one)]
    return outline.of([*findings, *sentences], rows=rows, fold=t("The figures as a table"))
