"""A trace's figures as plain data. Requests are numbered from 1."""

from collections.abc import Sequence
from typing import Any

from ctxlab.logs import findings, pricing
from ctxlab.logs.makeup import makeup_of
from ctxlab.logs.trace import NAMED_KINDS, Call, Cut, Entry, Trace
from ctxlab.sim.timeline import CATEGORIES
from ctxlab.untrusted import harmless

FORMAT = 1
TOKEN_KINDS = ("input", "cache_write", "cache_read", "output")


def report(
    trace: Trace, *, window: int | None = None, model: str = "", text: bool = False, rows: bool = False
) -> dict[str, Any]:
    """What `ctxlab replay --json` prints. The top level is the main thread; `total_cost` adds the subagents.

    `text` adds paths, commands and prompts. `rows` adds every request and every item.
    """
    contexts = [call.usage.context for call in trace.calls]
    size, misses = findings.window(trace, window), findings.misses(trace)
    main, side = totals(trace.calls, model), totals(trace.side, model)
    at_peak = makeup_of(trace, contexts.index(max(contexts))) if contexts else ()
    models = sorted({call.model for call in (*trace.calls, *trace.side)})
    figures = {
        "format": FORMAT,
        "client": trace.client,
        "version": trace.version,
        **main,
        "turns": trace.calls[-1].turn if trace.calls else 0,
        "output_is_lower_bound": not all(call.final for call in trace.calls),
        "compactions": [_compaction(trace, cut, text) for cut in trace.compactions],
        "subagents": side,
        "total_cost": None if main["cost"] is None or side["cost"] is None else main["cost"] + side["cost"],
        "models": models,
        "unpriced_models": [name for name in models if pricing.price_list(name, model) is None],
        "window": size.size,
        "window_source": size.source,
        "make_up": {name: tokens for name, tokens in zip(CATEGORIES, at_peak, strict=False) if tokens},
        "largest": [{**_item(entry, text), "carried": carried} for entry, carried in findings.largest(trace)],
        "misses": [{**miss._asdict(), "request": miss.request + 1} for miss in misses],
        "rewinds": [{"request": cut.request + 1, "turn": cut.turn} for cut in trace.cuts if cut.kind == "rewind"],
        "skipped_lines": trace.skipped,
    }
    if rows:
        causes = {miss.request: miss.cause for miss in misses}
        figures["rows"] = [_row(call, causes.get(call.request, "")) for call in trace.calls]
        figures["items"] = [_item(entry, text) for entry in trace.entries]
    return figures


def totals(calls: Sequence[Call], model: str = "") -> dict[str, Any]:
    usages = [call.usage for call in calls]
    return {
        "requests": len(calls),
        "first_context": usages[0].context if calls else None,
        "peak_context": max((usage.context for usage in usages), default=None),
        "tokens": {kind: sum([getattr(usage, kind) for usage in usages]) for kind in TOKEN_KINDS},
        "cache_write_1h": sum([usage.long_write for usage in usages]),
        "cost": pricing.bill(calls, model),
    }


def named_counts(cut: Cut) -> dict[str, list[int]]:
    """For each kind: how many the summary names, and of how many."""
    marks = {kind: [one.named for one in cut.named if one.kind == kind] for kind in NAMED_KINDS}
    return {kind: [sum(named), len(named)] for kind, named in marks.items()}


def _compaction(trace: Trace, cut: Cut, text: bool) -> dict[str, Any]:
    return {
        "request": cut.request + 1,
        "turn": cut.turn,
        "trigger": cut.trigger or None,
        "pre_tokens": cut.pre_tokens,
        "post_tokens": trace.size_after(cut),
        "post_tokens_logged": cut.logged or None,
        "named": named_counts(cut) if cut.readable else None,
        **({"items": [one._asdict() for one in cut.named]} if text else {}),
    }


def _item(entry: Entry, text: bool) -> dict[str, Any]:
    item = {"request": entry.request + 1, "turn": entry.turn, "kind": entry.kind, "tool": entry.tool}
    return {**item, "tokens": entry.tokens, **({"label": harmless(entry.label)} if text else {})}


def _row(call: Call, miss: str) -> dict[str, Any]:
    sizes = {kind: getattr(call.usage, kind) for kind in ("context", *TOKEN_KINDS)}
    return {"request": call.request + 1, "turn": call.turn, "minute": call.minute, **sizes, "miss": miss}
