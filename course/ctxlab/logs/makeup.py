"""What each request was made of. The total is the reported one; the text only divides it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ctxlab.logs.known import AGENTS
from ctxlab.logs.trace import CATEGORY_OF, Cut, Entry, Trace
from ctxlab.sim.timeline import CATEGORIES, DIALOGUE, FILES, OUTPUT, SYSTEM, UNEXPLAINED

Parts = tuple[int, ...]

_FRAMING: int = AGENTS["call_framing_tokens"]


def makeup(trace: Trace) -> list[Parts]:
    """By `CATEGORIES`. No log holds the system prompt or the tools, so "system" is what the first request adds."""
    return [_divide(*sizes) for sizes in _sizes(trace)]


def makeup_of(trace: Trace, request: int) -> Parts:
    return _divide(*next(islice(_sizes(trace), request, None)))


def _sizes(trace: Trace) -> Iterator[tuple[int, int, list[int]]]:
    startup = 0
    for call, text in zip(trace.calls, _text_held(trace), strict=True):
        startup = startup or max(0, call.usage.context - sum(text))
        yield call.usage.context, startup, text


def _divide(context: int, startup: int, text: list[int]) -> Parts:
    fixed, explained = min(startup, context), sum(text)
    room = context - fixed
    parts = [size * room // explained for size in text] if explained > room else list(text)
    parts[SYSTEM] = fixed
    # What scaling rounds away is not unexplained.
    parts[parts.index(max(parts)) if explained > room else UNEXPLAINED] += context - sum(parts)
    return tuple(parts)


def _text_held(trace: Trace) -> Iterator[list[int]]:
    entries, cuts = trace.entries, list(reversed(trace.cuts))
    rewound_to = {cut.back_to for cut in cuts if cut.kind == "rewind"}
    held, at = [0] * len(CATEGORIES), 0
    earlier: dict[int, list[int]] = {}
    for request in range(len(trace.calls)):
        while True:
            if cuts and cuts[-1].entry <= at and cuts[-1].request <= request:
                held = _after(cuts.pop(), held, entries, earlier)
            elif at < len(entries) and entries[at].request <= request:
                if at in rewound_to:
                    earlier[at] = held.copy()
                _add(held, entries[at])
                at += 1
            else:
                break
        yield held


def _add(held: list[int], entry: Entry) -> None:
    held[CATEGORY_OF[entry.kind]] += entry.tokens
    if entry.kind in ("call", "edit"):
        held[DIALOGUE] += _FRAMING


def _after(cut: Cut, held: list[int], entries: Sequence[Entry], earlier: dict[int, list[int]]) -> list[int]:
    if cut.kind == "rewind":
        return earlier.get(cut.back_to, held).copy()
    if cut.kind == "clear_output":
        results = held[FILES] + held[OUTPUT]
        for category in (FILES, OUTPUT) if results else ():
            held[category] = held[category] * max(0, results - cut.logged) // results
        return held
    kept = [0] * len(CATEGORIES)
    for entry in entries[cut.back_to : cut.entry]:
        _add(kept, entry)
    return kept
