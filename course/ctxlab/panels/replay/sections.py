"""The replay's tables. Each has a `title` and `sentences`, and `head` and `rows` for a terminal."""

from collections import defaultdict
from typing import Any

from ctxlab.i18n import N_, Translator
from ctxlab.logs import findings, pricing, reporting
from ctxlab.logs.trace import CATEGORY_OF, Call, Cut
from ctxlab.panels.replay.overview import STARTUP
from ctxlab.panels.replay.study import Study
from ctxlab.panels.window.words import CATEGORY_LABELS, MISSES
from ctxlab.sim import CATEGORIES
from ctxlab.untrusted import harmless

Section = dict[str, Any]

MOST_MISSES = 15
MOST_COMPACTIONS = 20
MOST_NAMED = 60

_ITEMS = {
    "prompt": N_("Your prompt"),
    "reply": N_("A reply"),
    "thinking": N_("Thinking"),
    "call": N_("A tool call"),
    "edit": N_("Text written to a file"),
    "notice": N_("Added by the client"),
    "image": N_("An image"),
    "file": N_("A file that was read"),
}
_NAMED = {
    "edited": N_("Files edited"),
    "read": N_("Files only read"),
    "command": N_("Commands run"),
    "prompt": N_("Instructions typed"),
}


def make_up(study: Study, t: Translator) -> Section:
    parts, labels = study.rows[study.peak.request], {**CATEGORY_LABELS, "system": STARTUP}
    return {
        "title": t("The window at its fullest"),
        "sentences": [
            t(
                "The start-up load is the system prompt, tools and instructions, which no log holds. "
                "The unexplained part is reported but has no text in the log: "
                "hidden thinking, reminders and errors of estimation."
            )
        ],
        "head": [t("Kind"), t("Tokens"), t("Share")],
        "rows": [
            [t(labels[name]), t.number(size), t.percent(size / sum(parts))]
            for name, size in zip(CATEGORIES, parts, strict=True)
            if size
        ],
    }


def largest(study: Study, t: Translator) -> Section:
    found = findings.largest(study.trace)
    items: list[dict[str, Any]] = [
        {
            "kind": t(_ITEMS.get(entry.kind) or CATEGORY_LABELS[CATEGORIES[CATEGORY_OF[entry.kind]]]),
            "tool": entry.tool and f"`{entry.tool}`",
            "text": _quoted(entry.kind, entry.label),
            "typed": entry.kind == "prompt",
            "where": study.where(entry.request, t),
            "value": t.short(entry.tokens),
            "share": round(entry.tokens / max(1, found[0][0].tokens), 4),
            "color": CATEGORIES[CATEGORY_OF[entry.kind]],
            "carried": t("Times sent: {n}", n=carried),
        }
        for entry, carried in found
    ]
    return {
        "title": t("Largest items"),
        "sentences": [
            t("Whatever enters the window is sent again with every request, until a compaction or a rewind.")
        ],
        "items": items,
        "head": [t("Tokens"), t("Kind"), t("Where"), t("Notes")],
        "rows": [
            [item["value"], f"{item['tool'] or item['kind']} {item['text']}", item["where"], item["carried"]]
            for item in items
        ],
    }


def bill(study: Study, t: Translator) -> Section:
    groups: defaultdict[tuple[bool, str], list[Call]] = defaultdict(list)
    for side, calls in enumerate((study.trace.calls, study.trace.side)):
        for call in calls:
            groups[bool(side), call.model].append(call)
    rows = []
    for (side, model), calls in groups.items():
        sums = reporting.totals(calls, study.model)
        who = t("Subagents and summaries" if side else "Main conversation")
        cost = "—" if sums["cost"] is None else t.money(sums["cost"])
        rows.append([who, f"`{model or '?'}`", t.number(len(calls)), *map(t.short, sums["tokens"].values()), cost])
    dates = sorted({listed.date for _, model in groups if (listed := pricing.price_list(model, study.model))})
    priced = t("List prices of `{date}`. A subscription is not billed by the token.", date=", ".join(dates))
    kinds = [t("Uncached input"), t("Cache writes"), t("Cache reads"), t("Output")]
    return {
        "title": t("Bill"),
        "sentences": [priced] if dates else [],
        "head": [t("Where"), t("Model"), t("Requests"), *kinds, t("Cost")],
        "rows": rows,
    }


def misses(study: Study, t: Translator) -> Section:
    worst = sorted(sorted(study.misses, key=lambda miss: -miss.tokens)[:MOST_MISSES])
    sentence = t("Cache misses: {n}. The causes are inferred from times and markers in the log.", n=len(study.misses))
    return {
        "title": t("Cache misses"),
        "sentences": [sentence, *_only(len(worst), len(study.misses), t)],
        "head": [t("Where"), t("Cause"), t("Minutes since the last request"), t("Tokens sent again"), t("Extra cost")],
        "rows": [
            [
                study.where(miss.request, t),
                t(MISSES[miss.cause]) if miss.cause in MISSES else t("The log does not say why."),
                t.number(miss.idle_minutes, 1 if miss.idle_minutes < 10 else 0),
                t.short(miss.tokens),
                _extra_cost(study, miss, t),
            ]
            for miss in worst
        ],
    }


def _extra_cost(study: Study, miss: findings.Miss, t: Translator) -> str:
    call = study.trace.calls[miss.request]
    listed, usage = pricing.price_list(call.model, study.model), call.usage
    if listed is None:
        return "—"
    rates = listed.rates(usage.context)
    paid = rates.write_long if usage.long_write else rates.write_short if usage.cache_write else rates.input
    return t.money(miss.tokens * (paid - rates.read) / 1e6)


def compactions(study: Study, t: Translator) -> Section:
    every = study.trace.compactions
    shown = [_compaction(study, cut, t) for cut in every[:MOST_COMPACTIONS]]
    matching = t(
        "This looks for each name, or a prompt's opening words, in the summary. A paraphrase counts as not named."
    )
    return {
        "title": t("Summaries"),
        "sentences": [matching if every else t("This session was never compacted."), *_only(len(shown), len(every), t)],
        "each": shown,
        "words": {"named": t("Still named"), "dropped": t("Not named")},
        "head": [t("Where"), t("Kind"), t("Still named")],
        "rows": [[one["where"], group["label"], group["value"]] for one in shown for group in one["groups"]],
    }


def _compaction(study: Study, cut: Cut, t: Translator) -> dict[str, Any]:
    after, before = study.trace.size_after(cut), t.short(cut.pre_tokens)
    if after is None:
        change = t("The window held {before}. No request followed, so its new size is not known.", before=before)
    else:
        change = t("The window went from {before} to {after}.", before=before, after=t.short(after))
    dropped_first = sorted(cut.named, key=lambda one: one.named)
    groups = [
        {
            "label": t(_NAMED[kind]),
            "value": t("{named} of {total}", named=named, total=total),
            "items": [
                {"text": _quoted(kind, one.label), "named": one.named}
                for one in [one for one in dropped_first if one.kind == kind][:MOST_NAMED]
            ],
            "typed": kind == "prompt",
            "share": round(named / total, 4),
        }
        for kind, (named, total) in reporting.named_counts(cut).items()
        if total
    ]
    return {
        "where": study.where(cut.request, t),
        "trigger": {"auto": t("Automatic"), "manual": "`/compact`"}.get(cut.trigger, ""),
        "change": change,
        "opaque": "" if cut.readable else t("This log does not show the summary's text."),
        "groups": groups,
    }


def _quoted(kind: str, label: str) -> str:
    short = harmless(label, 120)
    return f"`{short}`" if short and kind != "prompt" else short


def _only(shown: int, total: int, t: Translator) -> list[str]:
    return [t("Shown here: {shown} of {total}.", shown=shown, total=total)] if shown < total else []
