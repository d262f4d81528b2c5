"""A real session: what filled its window, what it cost, and what its summaries still name."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.logs import plain, reading, samples, timelines
from ctxlab.panels import badges, outline
from ctxlab.panels._simulation import model_titles
from ctxlab.panels.inputs import Choice, Json, Number, Values
from ctxlab.panels.replay import advice, estimates, overview, sections
from ctxlab.panels.replay.study import Study
from ctxlab.panels.window.picture import picture

TITLE = N_("A real session, replayed")
FILE_PROMPT = N_("Drop a session log here, with its subagents' files if you like.")

_SAMPLES = {
    "auto-compaction": N_("An automatic compaction"),
    "short-cache": N_("Breaks and a short cache"),
    "long-session": N_("Long, and never compacted"),
    "subagents": N_("Five subagents"),
    "rewind": N_("A rewind"),
    "codex": N_("A small app with Codex"),
}
_TABS = {
    "window": N_("Window"),
    "largest": N_("Largest items"),
    "cache": N_("Bill and cache"),
    "compactions": N_("Summaries"),
    "advice": N_("Advice"),
    "what_if": N_("What if?"),
}
INPUTS = {
    "trace": Json("", limit=30_000_000, hidden=True),
    "sample": Choice(N_("Sample session"), _SAMPLES, when={"trace": [None]}, resets=("at", "window")),
    "model": Choice(
        N_("Price list"),
        lambda t: {"": t("The log's own models"), **model_titles()},
        default=lambda values: sim.profile().model if values["trace"] is None else "",
    ),
    "window": Number(
        N_("Window size"),
        0,
        100_000_000,
        stops=(0, 200_000, 272_000, 400_000, 1_000_000),
        style="tokens",
        help=N_("At 0, it is worked out from the log."),
        advanced=True,
    ),
    "tab": Choice("", _TABS, hidden=True),
    "at": Number("", 0, 10_000_000, hidden=True),
    "reread": Number(
        N_("Tokens read again after a fresh start"), 0, 50_000, default=10_000, step=1000, style="tokens", assumed=True
    ),
    "cap": Number(
        N_("Longest tool output, when it is quiet"), 100, 5000, default=500, step=100, style="tokens", assumed=True
    ),
}


def from_files(paths: list[str]) -> dict[str, Any]:
    return {"trace": reading.read(*paths)}


def draw(values: Values, t: Translator) -> dict[str, Any]:
    own = values["trace"] is not None
    trace = plain.restore_trace(values["trace"]) if own else samples.sample(values["sample"])
    study = Study(trace, values["window"] or None, values["model"])
    steps = timelines.main_steps(trace, study.rows, study.misses, study.model)
    timeline = sim.Timeline(study.window.size, study.window.threshold, steps)
    tiles, notes = overview.tiles(study, t), overview.notes(study, t)
    tips = advice.advice(study, t)
    source = t("Token totals are those that the log reports.") if own else overview.credit(values["sample"], t)
    return {
        # A notebook stores its outline, so nothing that the user typed or read goes into it.
        "outline": outline.of([*(f"{tile['label']}: {tile['value']} ({tile['note']})" for tile in tiles), *notes]),
        "badges": [
            badges.measured(t, source),
            badges.assumed(t, t("Sizes by kind are estimated from the length of the text.")),
        ],
        "tiles": tiles,
        "notes": notes,
        "credit": "" if own else source,
        "tabs": [{"id": name, "label": t(label)} for name, label in _TABS.items()],
        "picture": overview.relabelled(picture(timeline, t, priced=study.priced), t),
        "make_up": sections.make_up(study, t),
        "largest": sections.largest(study, t),
        "bill": sections.bill(study, t),
        "misses": sections.misses(study, t),
        "compactions": sections.compactions(study, t),
        "advice": tips,
        "what_if": estimates.what_if(study, values["at"], values["reread"], values["cap"], t),
    }
