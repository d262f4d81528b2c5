"""What can be worked out from a trace: its window, its cache misses and its largest items."""

import heapq
import re
from itertools import pairwise
from typing import NamedTuple

from ctxlab.logs.known import AGENTS
from ctxlab.logs.pricing import price_list
from ctxlab.logs.trace import Entry, Trace
from ctxlab.sim.profiles import PROFILES, profile
from ctxlab.sim.validation import check_number


class Window(NamedTuple):
    """`source` is "given", "logged" or "inferred"."""

    size: int
    threshold: int
    source: str


class Miss(NamedTuple):
    """`cause` is compaction, clear_output, rewind, model, expired or unknown. `tokens` were sent again uncached."""

    request: int
    turn: int
    cause: str
    idle_minutes: float
    tokens: int


def peak(trace: Trace) -> int:
    return max((call.usage.context for call in trace.calls), default=0)


def window(trace: Trace, given: int | None = None) -> Window:
    size, source = trace.window, "logged"
    if given is not None:
        check_number("window", given, max(1, peak(trace)), 10**8, whole=True)
        size, source = given, "given"
    elif not size:
        size, source = _inferred_window(trace), "inferred"
    reserve = profile().reserve if trace.client == "Claude Code" and size > 2 * profile().reserve else 0
    return Window(max(size, peak(trace)), max(size, peak(trace)) - reserve, source)


def _inferred_window(trace: Trace) -> int:
    """The smallest profile that compacted by itself where this session did, or that would not have had to."""
    profiles, largest = sorted(map(profile, PROFILES), key=lambda one: one.window), peak(trace)
    automatic = max((cut.pre_tokens for cut in trace.compactions if cut.trigger == "auto"), default=0)
    if automatic:
        fitting = [one for one in profiles if max(automatic, largest) <= one.window]
    elif any(re.search(AGENTS["large_window_models"], model) for model in {call.model for call in trace.calls}):
        fitting = []
    else:
        fitting = [one for one in profiles if largest <= one.threshold]
    return (fitting[0] if fitting else profiles[-1]).window


def misses(trace: Trace) -> list[Miss]:
    cut_before = {cut.request: cut.kind for cut in trace.cuts}
    found, long_cache, share = [], False, AGENTS["hit_share"]
    for before, call in pairwise(trace.calls):
        if before.usage.cache_write:
            long_cache = bool(before.usage.long_write)
        cacheable = min(before.usage.context, call.usage.context)
        if call.usage.cache_read >= share * cacheable:
            continue
        idle = round(max(0.0, call.minute - before.minute), 2)
        expired = idle > _lifetime(before.model, long_cache)
        otherwise = "model" if call.model != before.model else "expired" if expired else "unknown"
        cause = cut_before.get(call.request, otherwise)
        found.append(Miss(call.request, call.turn, cause, idle, cacheable - call.usage.cache_read))
    return found


def _lifetime(model: str, long_cache: bool) -> int:
    """Minutes, by the model's price list if it has one: vendors differ."""
    listed = price_list(model)
    short: int = listed.short_minutes if listed else AGENTS["short_cache_minutes"]
    long: int = listed.long_minutes if listed else AGENTS["long_cache_minutes"]
    return long if long_cache else short


def largest(trace: Trace, count: int = 10) -> list[tuple[Entry, int]]:
    """Each with the number of requests that carried it."""
    entries = trace.entries
    places = heapq.nlargest(count, range(len(entries)), key=lambda place: entries[place].tokens)
    return [(entries[place], _carried(trace, place)) for place in places]


def _carried(trace: Trace, place: int) -> int:
    first = trace.entries[place].request
    for cut in trace.cuts:
        dropped = cut.back_to <= place if cut.kind == "rewind" else cut.kind == "compaction" and place < cut.back_to
        if place < cut.entry and dropped:
            return max(0, cut.request - first)
    return max(0, len(trace.calls) - first)
