"""A trace as the timeline that the simulator also produces."""

from collections import defaultdict

from ctxlab.logs import findings, pricing
from ctxlab.logs.makeup import Parts, makeup
from ctxlab.logs.trace import EDITORS, Call, Cut, Entry, Trace
from ctxlab.sim.timeline import CATEGORIES, SUMMARY, Compaction, Request, Step, Timeline
from ctxlab.untrusted import harmless

_STEP_KINDS = {"prompt": "prompt", "file": "read", "image": "read", "edit": "edit", "output": "run", "skills": "skill"}
_CUT_KINDS = {"compaction": "compact", "clear_output": "clear_output", "rewind": "rewind"}


def timeline(trace: Trace, window: int | None = None, model: str = "") -> Timeline:
    """A step for each request, named after the main thing that it brought. A model with no price adds no cost."""
    size = findings.window(trace, window)
    result = Timeline(size.size, size.threshold)
    causes = {miss.request: miss.cause for miss in findings.misses(trace)} | {0: "start"}
    cuts = {cut.request: cut for cut in trace.cuts}
    arrivals: defaultdict[int, list[Entry]] = defaultdict(list)
    for entry in trace.entries:
        arrivals[entry.request].append(entry)
    side, step_of = list(reversed(trace.side)), {}

    def add(call: Call, kind: str, label: str, parts: Parts, note: str = "", subagent: bool = False) -> None:
        request = _request(call, model, "" if subagent else causes.get(call.request, ""))
        result.steps.append(Step(kind, label, call.turn, call.request, call.minute, parts, request, note, subagent))
        for name in ("input", "cache_write", "cache_read", "output", "cost", "uncached_cost"):
            setattr(result, name, getattr(result, name) + getattr(request, name))

    rows = makeup(trace)
    for index in range(len(rows) + 1):
        while side and (max(1, side[-1].request) <= index or index == len(rows)):
            add(side.pop(), "subagent", "", rows[max(0, index - 1)] if rows else (0,) * len(CATEGORIES), subagent=True)
        if index < len(rows):
            step_of[index] = len(result.steps)
            cut = cuts.get(index)
            kind, label = _happening(index, cut, arrivals[index])
            add(trace.calls[index], kind, label, rows[index], cut.trigger if cut else "")
    for cut in trace.compactions:
        step = step_of.get(cut.request, len(result.steps) - 1)
        summary = rows[cut.request][SUMMARY] if cut.request < len(rows) else 0
        result.compactions.append(
            Compaction(step, cut.turn, cut.trigger, cut.pre_tokens, trace.size_after(cut) or 0, summary)
        )
    result.requests = len(result.steps)
    result.minutes = max((step.minute for step in result.steps), default=0.0)
    return result


def main_thread(whole: Timeline) -> Timeline:
    """Only the main steps, so that requests keep their numbers. Each also bears what subagents spent after it."""
    steps: list[Step] = []
    cost = uncached = 0.0
    for step in reversed(whole.steps):
        assert step.request
        cost, uncached = cost + step.request.cost, uncached + step.request.uncached_cost
        if not step.subagent:
            steps.append(step._replace(request=step.request._replace(cost=cost, uncached_cost=uncached)))
            cost = uncached = 0.0
    return Timeline(whole.window, whole.threshold, steps[::-1])


def _happening(index: int, cut: Cut | None, arrived: list[Entry]) -> tuple[str, str]:
    if cut:
        return _CUT_KINDS[cut.kind], ""
    candidates = [entry for entry in arrived if entry.kind in _STEP_KINDS]
    if not index or not candidates:
        return "reply" if index else "startup", ""
    main = max(candidates, key=lambda entry: (entry.kind == "prompt", entry.tokens))
    kind = _STEP_KINDS[main.kind]
    if main.kind == "output":
        named = {"Task": "report", "Agent": "report", "hook": "hook", **dict.fromkeys(EDITORS, "edit")}
        kind = "mcp" if main.tool.startswith("mcp__") else named.get(main.tool, kind)
    return kind, "" if kind == "report" else harmless(main.label or main.tool)


def _request(call: Call, model: str, miss: str) -> Request:
    usage, listed = call.usage, pricing.price_list(call.model, model)
    cost, uncached = (pricing.cost(usage, listed), pricing.uncached_cost(usage, listed)) if listed else (0.0, 0.0)
    return Request(usage.input, usage.cache_write, usage.cache_read, usage.output, cost, uncached, miss)
