"""One study as the explorer shows it: what was done, a picture, what it shows and what it does not."""

from collections.abc import Mapping, Sequence
from typing import Any

from ctxlab.i18n import Translator
from ctxlab.panels import charts
from ctxlab.panels.evidence.studies import Study

Exhibit = dict[str, Any]
Picture = dict[str, Any]


def exhibit(
    t: Translator,
    source: Study,
    *,
    name: str,
    method: str,
    shows: str,
    limits: str,
    pictures: Sequence[Picture],
    first: int = 0,
    reach: Sequence[float] = (),
) -> Exhibit:
    """`pictures` are alternatives, opening on `first`. `reach` holds the input sizes that were tried, in tokens."""
    return {
        "study": source.name,
        "name": name,
        "method": method,
        "shows": shows,
        "limits": limits,
        "pictures": list(pictures),
        "first": first,
        "reach": [min(reach), max(reach)] if reach else None,
        "source": source.reference,
        "url": source.url,
        "second_hand": source.second_hand,
        "cite": source.cite(t),
    }


def score(t: Translator, percent: float) -> str:
    return t.percent(percent / 100, 0 if isinstance(percent, int) else 1)


def score_axis(t: Translator, label: str, low: int = 0, high: int = 100) -> charts.Axis:
    return charts.axis(low, high, lambda value: t.percent(value / 100), label=label)


def curves(
    t: Translator, x: charts.Axis, y: charts.Axis, models: Mapping[str, Mapping[float, float]], label: str = ""
) -> Picture:
    """A line per model through the points that were measured, which are the ticks of `x`; and the same as a table."""
    lines = []
    for n, (model, points) in enumerate(models.items(), 1):
        tips = [f"{model}: {score(t, value)}" for value in points.values()]
        lines.append(charts.series("line", x, y, points, points.values(), color=str(n), label=model, tips=tips))
    rows = [
        [model, *(score(t, points[at]) if at in points else "–" for at in x.ticks)] for model, points in models.items()
    ]
    table = {"head": [x.label, *x.ticks.values()], "rows": rows, "numeric": list(range(1, len(x.ticks) + 1))}
    return {"label": label, "chart": charts.chart("", x, y, lines), "table": table}


def bar(label: str, share: float, value: str, color: str = "1", note: str = "") -> dict[str, Any]:
    return {"label": label, "share": round(share, 4), "value": value, "color": color, "note": note}


def score_bar(t: Translator, label: str, percent: float, color: str = "1", note: str = "") -> dict[str, Any]:
    return bar(label, percent / 100, score(t, percent), color, note)


def bars(groups: Mapping[str, Sequence[dict[str, Any]]], label: str = "") -> Picture:
    """Groups of bars, each under the name of what it measures."""
    return {"label": label, "groups": [{"title": title, "bars": list(group)} for title, group in groups.items()]}


def figures(one: Exhibit) -> list[list[str]]:
    """The opening picture as rows of text, for a reader who cannot see it drawn."""
    picture = one["pictures"][one["first"]]
    rows = [[one["cite"], picture["label"]]]
    if "table" in picture:
        return [*rows, picture["table"]["head"], *picture["table"]["rows"]]
    for group in picture["groups"]:
        rows += [[group["title"]], *([each["label"], each["value"], each["note"]] for each in group["bars"])]
    return rows
