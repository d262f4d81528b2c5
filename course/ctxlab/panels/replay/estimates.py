"""Clear here, compact there, quieter output: each beside what really happened."""

from typing import Any

from ctxlab.i18n import Translator
from ctxlab.logs import what_if as model
from ctxlab.panels import charts
from ctxlab.panels.replay.study import Study

_MOST_POINTS = 300


def what_if(study: Study, chosen: int, reread: int, cap: int, t: Translator) -> dict[str, Any]:
    """`chosen` numbers a request from 1; at 0, a likely one is picked."""
    trace, rows, count = study.trace, study.rows, len(study.rows)
    at = min(chosen, count) - 1 if chosen else model.likely_moment(trace, rows)
    real = model.as_logged(trace, study.model)
    futures = [
        (t("As it happened"), "muted", real),
        (t("`/clear` before request {n}", n=at + 1), "1", model.restart(trace, rows, at, reread, False, study.model)),
        (t("`/compact` before request {n}", n=at + 1), "2", model.restart(trace, rows, at, reread, True, study.model)),
        (t("No tool output above {size}", size=t.short(cap)), "3", model.quieter(trace, rows, cap, study.model)),
    ]
    sizes = [one.sent if one.cost is None else one.cost for _, _, one in futures]
    bars = [
        {
            "label": label,
            "color": color,
            "share": round(size / (max(sizes) or 1), 4),
            "value": t.short(size) if one.cost is None else t.money(size),
            "note": "" if one is real else _change(size, sizes[0], t),
        }
        for (label, color, one), size in zip(futures, sizes, strict=True)
    ]
    places = sorted({*range(0, count, -(-count // _MOST_POINTS)), max(0, at - 1), at, count - 1})
    x = charts.axis(1, count, t.number, label=t("Request"))
    y = charts.axis(0, max(real.contexts), t.short, nice=True)
    lines = [
        charts.series(
            "line",
            x,
            y,
            [i + 1 for i in places],
            [one.contexts[i] for i in places],
            color=color,
            label=label,
            dashed=one is not real,
        )
        for label, color, one in reversed(futures)
    ]
    measure = t("Tokens sent" if real.cost is None else "Cost of the main conversation")
    return {
        "title": t("What if?"),
        "sentences": [
            t(
                "An estimate. It assumes the same requests with less in the window, and no mistake from "
                "what was dropped. If the task went on, a fresh start could have cost more than this."
            )
        ],
        "measure": measure,
        "bars": bars,
        "chart": charts.chart("", x, y, lines, marks=[charts.rule(x, at + 1)]),
        "slider": {
            "kind": "number",
            "name": "at",
            "label": t("Start afresh before request"),
            "stops": [[i + 1, t.number(i + 1)] for i in places],
        },
        "at": at + 1,
        "head": ["", measure, t("Change")],
        "rows": [[bar["label"], bar["value"], bar["note"]] for bar in bars],
    }


def _change(size: float, real: float, t: Translator) -> str:
    share = round(size / real - 1, 2) if real else 0
    return ("+" if share > 0 else "−" if share < 0 else "") + t.percent(abs(share))
