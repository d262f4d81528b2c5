"""Charts as data. Every position is a share of its axis, so the page has only to stretch it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

type Spec = dict[str, Any]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: Mapping[float, str]
    label: str
    log: bool

    def at(self, value: float) -> float:
        return self.shares([value])[0]

    def shares(self, values: Iterable[float]) -> list[float]:
        low, high = self.low, self.high
        if self.log:
            low, high, values = math.log(low), math.log(high), map(math.log, values)
        scale = 10_000 / (high - low)
        return [round((value - low) * scale) / 10_000 for value in values]

    def spec(self) -> Spec:
        return {"label": self.label, "ticks": [{"at": self.at(v), "label": text} for v, text in self.ticks.items()]}


def axis(
    low: float,
    high: float,
    format: Callable[[float], str] = str,
    *,
    label: str = "",
    ticks: Sequence[float] | Mapping[float, str] | None = None,
    nice: bool = False,
    log: bool = False,
) -> Axis:
    """`nice` raises `high` to the next tick. A logarithmic axis needs its `ticks` given."""
    high = high if high > low else low + 1
    if ticks is None:
        step = _round_step((high - low) / 5)
        if isinstance(low, int) and isinstance(high, int):
            step = max(1, math.ceil(step))
        if nice:
            high = math.ceil(round(high / step, 9)) * step
        ticks = [i * step for i in range(math.ceil(round(low / step, 9)), math.floor(round(high / step, 9)) + 1)]
    return Axis(low, high, ticks if isinstance(ticks, Mapping) else {tick: format(tick) for tick in ticks}, label, log)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * (1 - 1e-9))


def series(
    kind: str,
    x: Axis,
    y: Axis,
    xs: Iterable[float],
    ys: Iterable[float],
    *,
    color: str = "1",
    label: str = "",
    dashed: bool = False,
    tips: Sequence[str] = (),
) -> Spec:
    """`kind` is line, area or bars. A line with `tips` gets a dot, and a tip, at each point."""
    points = {"x": x.shares(xs), "y": y.shares(ys)}
    return {"kind": kind, "color": color, "label": label, "dashed": dashed, "tips": list(tips), **points}


def stack(
    kind: str, x: Axis, y: Axis, xs: Sequence[float], layers: Iterable[tuple[str, str, Sequence[float]]]
) -> list[Spec]:
    """Areas or bars from (colour, label, values), each standing on the one before."""
    stacked: list[Spec] = []
    shares = x.shares(xs)
    totals: Sequence[float] = [0] * len(xs)
    for color, label, values in layers:
        totals = [below + value for below, value in zip(totals, values, strict=True)]
        layer = series(kind, x, y, (), totals, color=color, label=label)
        stacked.append({**layer, "x": shares, "stacked": bool(stacked)})
    return stacked


def rule(along: Axis, value: float, label: str = "", color: str = "muted") -> Spec:
    return {"at": along.at(value), "label": label, "color": color}


def chart(
    title: str, x: Axis, y: Axis, series: Sequence[Spec], *, rules: Sequence[Spec] = (), marks: Sequence[Spec] = ()
) -> Spec:
    """`rules` lie across the chart at a height; `marks` stand at a place on the x axis."""
    lines = {"rules": list(rules), "marks": list(marks)}
    return {"title": title, "x": x.spec(), "y": y.spec(), "series": list(series), **lines}
