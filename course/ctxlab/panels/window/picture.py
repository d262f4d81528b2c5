"""Any timeline, simulated or real, as columns that the grid, the chart and the player draw."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import accumulate
from typing import Any

from ctxlab.i18n import Translator
from ctxlab.panels import charts
from ctxlab.panels.window import words
from ctxlab.sim.timeline import CATEGORIES, Step, Timeline

CELLS = 200
_MOST_MARKS = 12
_SPOKEN = frozenset({"prompt", "reply", "delegate", "report", "compact", "decision"})
_UNLABELLED = frozenset({"idle", "rewind", "mistake", "rework"})
_TURNING_POINTS = frozenset({"compact", "clear", "rewind", "resume", "mistake", "stop"})


class Texts:
    """Each distinct string is formatted and sent once. A column holds positions in `strings`."""

    def __init__(self) -> None:
        self._positions = {"": 0}

    def column[Key: Hashable](self, keys: Iterable[Key], write: Callable[[Key], str] = str) -> list[int]:
        listed, positions = list(keys), self._positions
        known = {key: positions.setdefault(write(key), len(positions)) for key in dict.fromkeys(listed)}
        return [known[key] for key in listed]

    @property
    def strings(self) -> list[str]:
        return list(self._positions)


def picture(timeline: Timeline, t: Translator, priced: bool = True, most: int | None = 600) -> dict[str, Any]:
    """One entry for each step, or about `most` of them with every turning point kept."""
    every = timeline.steps or [Step("startup", "", 0, -1, 0.0, (0,) * len(CATEGORIES))]
    sizes = [sum(step.parts) for step in every]
    kept = _thin(every, sizes, most)
    steps, used = [every[i] for i in kept], [sizes[i] for i in kept]
    growth = [sizes[i] - (sizes[i - 1] if i else 0) for i in kept]
    parts = list(zip(*(step.parts for step in steps), strict=True))
    layers = [(name, t(words.CATEGORY_LABELS[name]), v) for name, v in zip(CATEGORIES, parts, strict=True) if any(v)]
    window, threshold, texts = timeline.window, timeline.threshold, Texts()
    sent = list(accumulate(int(step.request is not None) for step in every))
    requests = [sent[i] for i in kept]
    position = t("Request {n} of {total}", n="{}", total=sent[-1])
    columns = {
        "used": texts.column(used, t.short),
        "share": texts.column((round(size / window, 2) for size in used), t.percent),
        "free": texts.column((max(0, threshold - size) for size in used), t.short),
        "reserve": texts.column((max(0, window - max(threshold, size)) for size in used), t.short),
        "growth": texts.column(growth, lambda n: ("+" if n > 0 else "−") + t.short(abs(n)) if n else ""),
        "position": texts.column(requests, lambda n: position.format(t.number(n))),
        "kind": texts.column(step.kind for step in steps),
        "what": texts.column((s.kind for s in steps), lambda k: t(words.HAPPENINGS.get(k, words.OTHER_HAPPENING))),
        "said": texts.column(step.label if step.kind in _SPOKEN else "" for step in steps),
        "name": texts.column("" if s.kind in _SPOKEN or s.kind in _UNLABELLED else s.label for s in steps),
        "remark": texts.column(_remark(step, grown, t) for step, grown in zip(steps, growth, strict=True)),
    }
    if priced:
        for name in ("cost", "uncached_cost"):
            running = list(accumulate(getattr(step.request, name, 0.0) for step in every))
            columns[name] = texts.column((round(running[i], 2) for i in kept), lambda dollars: t.money(dollars, 2))
    return {
        "count": len(kept),
        "step": kept,
        "peak": used.index(max(used)),
        "cells": CELLS,
        "limit": threshold / window,
        "layers": [{"color": name, "label": label, "size": texts.column(v, t.short)} for name, label, v in layers],
        "columns": columns,
        "strings": texts.strings,
        **_chart(timeline, steps, layers, requests, t),
        "words": {
            "of": t("of {window} tokens", window=t.short(window)),
            "cell": t("Each square is {size} tokens.", size=t.short(window / CELLS)),
            "free": t("Free space"),
            "reserve": t("Reserved for compaction") if threshold < window else "",
            "cost": t("Bill so far"),
            "uncached_cost": t("Without the cache"),
        },
    }


def _thin(steps: Sequence[Step], sizes: list[int], most: int | None) -> list[int]:
    if most is None or len(steps) <= most:
        return list(range(len(steps)))
    turns = [i for i, step in enumerate(steps) if i and step.kind in _TURNING_POINTS]
    evenly = range(0, len(steps), -(-len(steps) // most))
    return sorted({*evenly, *turns, *(i - 1 for i in turns), sizes.index(max(sizes)), len(steps) - 1})


def _remark(step: Step, grown: int, t: Translator) -> str:
    if step.subagent:
        return t("This happens in the subagent's own window. You pay for it, but your window does not grow.")
    if step.note == "capped":
        return t("Capped: there were {full} tokens, and only a part reaches the model.", full=t.short(step.full_tokens))
    if step.kind == "compact":
        sizes = {"before": t.short(step.used - grown), "after": t.short(step.used)}
        if step.note == "auto":
            return t(
                "The window reached the reserve and was compacted automatically, from {before} to {after}.", **sizes
            )
        return t("The window went from {before} to {after}.", **sizes)
    if step.note in words.REMARKS:
        return t(words.REMARKS[step.note])
    miss = step.request.miss if step.request else ""
    return t(words.MISSES[miss]) if miss in words.MISSES else ""


def _chart(
    timeline: Timeline,
    steps: list[Step],
    layers: Sequence[tuple[str, str, Sequence[float]]],
    requests: list[int],
    t: Translator,
) -> dict[str, Any]:
    round_numbers = charts.axis(0, max(1, requests[-1])).ticks
    ticks = {float(bisect_left(requests, tick)): t.number(tick) for tick in round_numbers}
    x = charts.axis(0, len(steps) - 1, ticks=ticks if requests[-1] else {}, label=t("Request"))
    y = charts.axis(0, timeline.window, t.short)
    places = range(len(steps))
    # The layers share one x column, which the view puts back.
    series = [{**one, "x": []} for one in charts.stack("area", x, y, places, layers)]
    line = t("Automatic compaction at {size}", size=t.short(timeline.threshold))
    rules = [charts.rule(y, timeline.threshold, line)] if timeline.threshold < timeline.window else []
    faults = [i for i, step in enumerate(steps) if step.kind in ("mistake", "stop")][:_MOST_MARKS]
    marks = [charts.rule(x, i, "✕", "bad") for i in faults]
    return {"x": x.shares(places), "chart": charts.chart("", x, y, series, rules=rules, marks=marks)}
