"""The simulator against real logs: `python -m ctxlab.logs.fidelity LOG...` prints the table.

The simulator gets the start-up size, sizes counted from the text, the times, and two settings that a user knows
beforehand: the window and the cache's lifetime. `Script` is all that it sees.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ctxlab import sim, tokens
from ctxlab.errors import CourseError
from ctxlab.logs import findings, pricing
from ctxlab.logs.reading import read
from ctxlab.logs.trace import Entry, Trace
from ctxlab.sim.engine import apply_here
from ctxlab.sim.stores import Stored

_WRITTEN = ("reply", "call", "edit")


class Script(NamedTuple):
    startup: int
    window: int
    cache: str
    minutes: list[float]
    entries: list[Entry]
    manual_compactions: list[int]


class Outcome(NamedTuple):
    """Of the main thread, without the summarising request, which its log lacks. The first compaction only."""

    compaction_request: int | None
    compaction_size: int | None
    size_after: int | None
    peak: int
    cache_read: int
    cache_write: int
    output: int
    bill: float


_ROWS = (
    "Compacts before request",
    "Size at compaction",
    "Size afterwards",
    "Peak size",
    "Cache reads",
    "Cache writes",
    "Output",
    "Bill",
)


def measure(text: str) -> int:
    pieces = (text[at : at + tokens.MAX_RUN] for at in range(0, len(text), tokens.MAX_RUN))
    return round(float(sim.calibration()["claude_per_o200k"]) * sum(map(tokens.count, pieces)))


def script(trace: Trace) -> Script:
    """What a real compaction wrote and restored is left out: the simulator must make its own."""
    after_compaction = {cut.request: cut.entry for cut in trace.compactions}
    entries = [
        entry
        for place, entry in enumerate(trace.entries)
        if entry.request and (place < after_compaction.get(entry.request, place + 1) or entry.kind == "prompt")
    ]
    return Script(
        startup=trace.calls[0].usage.context,
        window=findings.window(trace).size,
        cache="long" if any(call.usage.long_write for call in trace.calls) else "short",
        minutes=[call.minute for call in trace.calls],
        entries=entries,
        manual_compactions=[cut.request for cut in trace.compactions if cut.trigger == "manual"],
    )


def simulated(given: Script) -> Outcome:
    profile = replace(
        sim.profile(), window=given.window, system_tokens=0, environment_tokens=0, tool_tokens=given.startup
    )
    session = sim.Session(sim.Project(instructions=0, auto_memory=0, read_first=()), profile=profile, cache=given.cache)
    following: defaultdict[int, list[Entry]] = defaultdict(list)
    for entry in given.entries:
        following[entry.request - 1].append(entry)
    for index, minute in enumerate(given.minutes):
        session.event = index
        apply_here(session, sim.Idle(max(0.0, minute - session.timeline.minutes)))
        if index in given.manual_compactions:
            apply_here(session, sim.Compact())
        _play_request(session, following[index])
    timeline = session.timeline
    sent = [(step.event, step.request) for step in timeline.steps if step.request and step.kind != "compact"]
    requests = [request for _, request in sent]
    first = timeline.compactions[0] if timeline.compactions else None
    at = timeline.steps[first.step].event if first else -1
    return Outcome(
        at + 1 if first else None,
        first.before if first else None,
        next((request.context for event, request in sent if event == at), None),
        max(request.context for request in requests),
        sum(request.cache_read for request in requests),
        sum(request.cache_write for request in requests),
        sum(request.output for request in requests),
        sum(request.cost for request in requests),
    )


def _play_request(session: sim.Session, entries: list[Entry]) -> None:
    """One response and what followed it. Thinking and a call's framing are the simulator's own defaults."""
    calls = [entry for entry in entries if entry.kind in ("call", "edit")]
    written = sum(entry.tokens for entry in entries if entry.kind in _WRITTEN)
    edited = next((entry.label for entry in calls if entry.kind == "edit"), "")
    if edited:
        apply_here(session, sim.Edit(edited, written, result=0))
    else:
        apply_here(session, sim.Run("", 0, call=written) if calls else sim.Reply(written))
    # The log's results are capped already, so they go in as they are.
    rest = max(0, len(calls) - 1) * session.profile.call_framing_tokens
    for entry in entries:
        if entry.kind == "file" and entry.label and entry.tokens <= session.profile.read_page_tokens:
            known = session.disk.get(entry.label, Stored(0))
            session.disk[entry.label] = known._replace(tokens=entry.tokens)
            apply_here(session, sim.Mention(entry.label))
        elif entry.kind not in (*_WRITTEN, "thinking"):
            rest += entry.tokens
    apply_here(session, sim.Prompt(rest))


def reported(trace: Trace) -> Outcome:
    first = trace.compactions[0] if trace.compactions else None
    usages = [call.usage for call in trace.calls]
    return Outcome(
        first.request + 1 if first else None,
        first.pre_tokens if first else None,
        trace.size_after(first) if first else None,
        findings.peak(trace),
        sum(usage.cache_read for usage in usages),
        sum(usage.cache_write for usage in usages),
        sum(usage.output for usage in usages),
        pricing.bill(trace.calls, sim.profile().model) or 0.0,
    )


def table(path: Path) -> str:
    """In Markdown. Both bills use the default model's prices."""
    trace = read(path, subagents=False, measure=measure)
    if trace.client != "Claude Code" or not trace.calls:
        raise CourseError(f"{path.name}: the simulator can be compared only with a Claude Code session's main log.")
    lines = [
        f"| Client {trace.version}, {len(trace.calls)} requests | Reported | Simulated | Error |",
        "|---|--:|--:|--:|",
    ]
    for name, real, made in zip(_ROWS, reported(trace), simulated(script(trace)), strict=True):
        error = f"{made / real - 1:+z.1%}" if real and made else "none" if real == made else "missed"
        if real is not None or made is not None or name == _ROWS[0]:
            lines.append(f"| {name} | {_shown(real)} | {_shown(made)} | {error} |")
    return "\n".join(lines)


def _shown(value: float | None) -> str:
    return "never" if value is None else f"${value:.2f}" if isinstance(value, float) else f"{value:,}"


if __name__ == "__main__":
    try:
        print("\n\n".join(table(Path(name)) for name in sys.argv[1:]) or __doc__)
    except CourseError as error:
        sys.exit(str(error))
