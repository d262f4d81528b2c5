"""The same requests with less in the window. An estimate: it assumes that the work would have gone the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from ctxlab.logs import pricing
from ctxlab.logs.makeup import Parts
from ctxlab.logs.trace import Call, Trace, Usage
from ctxlab.sim.assumptions import SHORTEST_SUMMARY, Assumptions
from ctxlab.sim.timeline import SYSTEM


class Estimate(NamedTuple):
    """Of the main thread. `sent` is input tokens of all kinds."""

    contexts: list[int]
    sent: int
    cost: float | None


def as_logged(trace: Trace, model: str = "") -> Estimate:
    return _estimate(trace.calls, [call.usage for call in trace.calls], model)


def restart(trace: Trace, rows: Sequence[Parts], at: int, reread: int, summarise: bool, model: str = "") -> Estimate:
    """Clear or compact before request `at`, then read `reread` tokens again. The next real cut stays where it was."""
    calls, startup = trace.calls, rows[at][SYSTEM]
    usages = [call.usage for call in calls]
    before = calls[max(0, at - 1)].usage.context
    summary = max(SHORTEST_SUMMARY, round(Assumptions().summary_share * before)) if summarise else 0
    removed = max(0, min(before, calls[at].usage.context) - startup - summary - reread)
    for index in range(at, _next_cut(trace, at)):
        usages[index] = _lighter(usages[index], min(removed, sum(rows[index]) - startup))
    # Only the start-up load is still cached. The summarising request finds the cache as the real request did.
    usages[at] = _rewritten(usages[at], max(0, usages[at].cache_read - startup))
    warm = min(before, calls[at].usage.cache_read)
    extra = [(calls[at].model, Usage(before, before - warm, 0, warm, summary))] if summarise else []
    return _estimate(calls, usages, model, extra)


def quieter(trace: Trace, rows: Sequence[Parts], cap: int, model: str = "") -> Estimate:
    """No tool output above `cap` tokens. Files that were read stay whole."""
    saved = [0] * (len(trace.calls) + 1)
    for entry in trace.entries:
        if entry.could_be_quieter:
            saved[entry.request] += max(0, entry.tokens - cap)
    cuts, usages, carried = {cut.request for cut in trace.cuts}, [], 0
    for index, (call, parts) in enumerate(zip(trace.calls, rows, strict=True)):
        room = sum(parts) - parts[SYSTEM]
        carried = 0 if index in cuts else min(carried, room)
        new = min(saved[index], room - carried)
        usages.append(_lighter(call.usage, carried, new) if carried or new else call.usage)
        carried += new
    return _estimate(trace.calls, usages, model)


def likely_moment(trace: Trace, rows: Sequence[Parts]) -> int:
    """Where the most would be dropped for the most requests: at a new prompt, if one comes close."""

    def weight(at: int) -> int:
        return (sum(rows[at - 1]) - rows[at][SYSTEM]) * (ends[at] - at)

    ends, cuts, calls = [0] * len(rows), {cut.request for cut in trace.cuts}, trace.calls
    for at in reversed(range(len(rows))):
        ends[at] = at + 1 if at + 1 in cuts or at + 1 == len(rows) else ends[at + 1]
    places = [at for at in range(1, len(rows)) if at not in cuts]
    if not places:
        return 0
    return max(places, key=lambda at: weight(at) * (2 if calls[at].turn != calls[at - 1].turn else 1))


def _next_cut(trace: Trace, at: int) -> int:
    return min((cut.request for cut in trace.cuts if cut.request > at), default=len(trace.calls))


def _lighter(usage: Usage, old: int, new: int = 0) -> Usage:
    """`old` tokens come out of the cache read first, and `new` ones out of what was written."""
    read = min(old, usage.cache_read)
    write = min(old - read + new, usage.cache_write)
    fresh = min(old - read + new - write, usage.input)
    left = usage.cache_write - write
    context = max(0, usage.context - read - write - fresh)
    return Usage(context, usage.input - fresh, left, usage.cache_read - read, usage.output, min(left, usage.long_write))


def _rewritten(usage: Usage, tokens: int) -> Usage:
    usage = usage._replace(cache_read=usage.cache_read - tokens)
    if not usage.cache_write:
        return usage._replace(input=usage.input + tokens)
    return usage._replace(
        cache_write=usage.cache_write + tokens, long_write=usage.long_write and usage.long_write + tokens
    )


def _estimate(calls: list[Call], usages: list[Usage], model: str, extra: Sequence[tuple[str, Usage]] = ()) -> Estimate:
    """`usages` stand in for the calls' own."""
    every = [*zip((call.model for call in calls), usages, strict=True), *extra]
    sent = sum(usage.input + usage.cache_write + usage.cache_read for _, usage in every)
    return Estimate([usage.context for usage in usages], sent, pricing.total(every, model))
