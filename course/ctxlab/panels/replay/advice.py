"""What stands out in a session, where it happened, and which lesson deals with it."""

from collections.abc import Iterator
from itertools import pairwise

from ctxlab.i18n import Translator
from ctxlab.panels.replay.study import Study
from ctxlab.sim.timeline import SYSTEM

# What is worth a remark, in tokens. These choose the advice and enter no figure.
_HEAVY_STARTUP = 30_000
_LARGE_RESULT = 3_000
_COSTLY_MISS = 10_000
_FULL_WINDOW = 80_000

Tip = tuple[int, str, str]


def advice(study: Study, t: Translator) -> list[dict[str, str]]:
    tips = sorted([*_size_tips(study, t), *_cache_tips(study, t), *_restart_tips(study, t)])
    if not tips:
        tips = [(study.peak.request, "06-clear-or-continue", t("Nothing stands out: even here the window was light."))]
    return [
        {"where": study.where(request, t), "text": text, "slug": slug, "lesson": t("Lesson {n}", n=int(slug[:2]))}
        for request, slug, text in tips
    ]


def _size_tips(study: Study, t: Translator) -> Iterator[Tip]:
    trace, startup = study.trace, study.rows[0][SYSTEM]
    if startup > _HEAVY_STARTUP:
        text = t(
            "{size} tokens were loaded before your first word. Run `ctxlab audit` to see your project's part.",
            size=t.short(startup),
        )
        yield 0, "07-lean-window", text
    results = [one for one in trace.entries if one.kind == "file" or one.could_be_quieter]
    for kind in ("output", "file"):
        entry = max((one for one in results if one.kind == kind), key=lambda one: one.tokens, default=None)
        if entry and entry.tokens > _LARGE_RESULT:
            text = t(
                "One tool returned about {size} tokens. Ask for quiet output, or only the part that matters."
                if kind == "output"
                else "One file took about {size} tokens. Name the function or the lines that you mean.",
                size=t.short(entry.tokens),
            )
            yield entry.request, "07-lean-window" if kind == "output" else "02-window", text
    main, side = (sum(call.usage.context for call in calls) for calls in (trace.calls, trace.side))
    if side > main / 3:
        text = t(
            "Subagents sent {share} of all tokens. They keep your window light, but you pay for theirs.",
            share=t.percent(side / (main + side)),
        )
        yield max(0, trace.side[0].request - 1), "07-lean-window", text


def _cache_tips(study: Study, t: Translator) -> Iterator[Tip]:
    for cause in ("expired", "model"):
        miss = max((one for one in study.misses if one.cause == cause), key=lambda one: one.tokens, default=None)
        if miss and miss.tokens > _COSTLY_MISS:
            text = t(
                "After a break, {size} tokens were paid for afresh. "
                "Compact or write a note before you leave, while the cache is warm."
                if cause == "expired"
                else "Switching models sent {size} tokens afresh. Switch early, or after clearing.",
                size=t.short(miss.tokens),
            )
            yield miss.request, "03-cost", text


def _restart_tips(study: Study, t: Translator) -> Iterator[Tip]:
    trace = study.trace
    if cut := next((cut for cut in trace.compactions if cut.trigger == "auto"), None):
        yield (
            cut.request,
            "05-compaction",
            t(
                "The agent chose when to compact. "
                "At a pause before this, `/compact` with a focus lets you choose what stays."
            ),
        )
    for cut in trace.compactions:
        if turns := sorted({one.turn for one in cut.named if one.kind == "prompt" and not one.named}):
            text = t(
                "The summary does not quote what you typed in turn {turn}. "
                "If that was a lasting rule, put it in `CLAUDE.md`.",
                turn=turns[0],
            )
            yield cut.request, "08-what-survives", text
            break
    openings = [call for before, call in pairwise(trace.calls) if call.turn != before.turn]
    fullest = max(openings, key=lambda call: call.usage.context, default=None)
    if fullest and fullest.usage.context > _FULL_WINDOW:
        text = t(
            "This prompt came on top of {size} tokens. If it began a new task, `/clear` would have left them behind.",
            size=t.short(fullest.usage.context),
        )
        yield fullest.request, "06-clear-or-continue", text
    if cut := next((cut for cut in trace.cuts if cut.kind == "rewind"), None):
        yield (
            cut.request,
            "06-clear-or-continue",
            t("You rewound here. The abandoned requests left the window, but they are still on the bill."),
        )
