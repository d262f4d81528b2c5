"""A trace as the timeline that the simulator also produces."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ctxlab.logs import findings, pricing
from ctxlab.logs.makeup import Parts, makeup
from ctxlab.logs.trace import EDITORS, Call, Cut, Entry, Trace
from ctxlab.sim.timeline import CATEGORIES, SUMMARY, Compaction, Request, Step, Timeline
from ctxlab.untrusted import harmless

_STEP_KINDS = {"prompt": "prompt", "file": "read", "image": "read", "edit": "edit", "output": "run", "skills": "skill"}
_RESULT_KINDS = {"Task": "report", "Agent": "report", "hook": "hook", **dict.fromkeys(EDITORS, "edit")}
_TOTALS = ("input", "cache_write", "cache_read", "output", "cost", "uncached_cost")
_CUT_KINDS = {"compaction": "compact", "clear_output": "clear_output", "rewind": "rewind"}


def timeline(trace: Trace, window: int | None = None, model: str = "") -> Timeline:
    """A step for each request, named after the main thing that it brought. A model with no price adds no cost."""
    size, rows = findings.window(trace, window), makeup(trace)
    steps = list(_steps(trace, rows, findings.misses(trace), model))
    totals: dict[str, Any] = {name: sum(getattr(step.request, name) for step in steps) for name in _TOTALS}
    minutes = max((step.minute for step in steps), default=0.0)
    result = Timeline(size.size, size.threshold, steps, requests=len(steps), minutes=minutes, **totals)
    step_of = {step.event: index for index, step in enumerate(steps) if not step.subagent}
    for cut in trace.compactions:
        step = step_of.get(cut.request, len(steps) - 1)
        summary = rows[cut.request][SUMMARY] if cut.request < len(rows) else 0
        result.compactions.append(
            Compaction(step, cut.turn, cut.trigger, cut.pre_tokens, trace.size_after(cut) or 0, summary)
        )
    return result


def main_steps(trace: Trace, rows: Sequence[Parts], misses: Sequence[findings.Miss], model: str) -> list[Step]:
    """Only the main steps, so that requests keep their numbers. Each also bears what subagents spent after it."""
    steps: list[Step] = []
    for step in _steps(trace, rows, misses, model):
        if not step.subagent:
            steps.append(step)
        elif steps and (main := steps[-1].request) and (side := step.request):
            both = main._replace(cost=main.cost + side.cost, uncached_cost=main.uncached_cost + side.uncached_cost)
            steps[-1] = steps[-1]._replace(request=both)
    return steps


def _steps(trace: Trace, rows: Sequence[Parts], misses: Sequence[findings.Miss], model: str) -> Iterator[Step]:
    causes = {miss.request: miss.cause for miss in misses} | {0: "start"}
    cuts = {cut.request: cut for cut in trace.cuts}
    arrivals: defaultdict[int, list[Entry]] = defaultdict(list)
    for entry in trace.entries:
        if entry.kind in _STEP_KINDS:
            arrivals[entry.request].append(entry)
    side = list(reversed(trace.side))
    parts: Parts = (0,) * len(CATEGORIES)
    for index in range(len(rows) + 1):
        while side and (max(1, side[-1].request) <= index or index == len(rows)):
            call = side.pop()
            yield Step("subagent", "", call.turn, call.request, call.minute, parts, _request(call, model), "", True)
        if index < len(rows):
            call, parts, cut = trace.calls[index], rows[index], cuts.get(index)
            kind, label = _happening(index, cut, arrivals[index])
            request = _request(call, model, causes.get(index, ""))
            yield Step(kind, label, call.turn, index, call.minute, parts, request, cut.trigger if cut else "")


def _happening(index: int, cut: Cut | None, arrived: list[Entry]) -> tuple[str, str]:
    if cut:
        return _CUT_KINDS[cut.kind], ""
    if not index or not arrived:
        return "reply" if index else "startup", ""
    main = max(arrived, key=lambda entry: (entry.kind == "prompt", entry.tokens))
    kind = _STEP_KINDS[main.kind]
    if main.kind == "output":
        kind = "mcp" if main.tool.startswith("mcp__") else _RESULT_KINDS.get(main.tool, kind)
    return kind, "" if kind == "report" else harmless(main.label or main.tool)


def _request(call: Call, model: str, miss: str = "") -> Request:
    usage, listed = call.usage, pricing.price_list(call.model, model)
    cost, uncached = (pricing.cost(usage, listed), pricing.uncached_cost(usage, listed)) if listed else (0.0, 0.0)
    return Request(usage.input, usage.cache_write, usage.cache_read, usage.output, cost, uncached, miss)
