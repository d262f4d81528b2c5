"""How long a widget takes to recompute, from its inputs to JSON text."""

import gc
import json
from statistics import median
from timeit import repeat

from ctxlab import panels
from ctxlab.panels.budget import day
from ctxlab.panels.compaction import experiment

OTHERS = [
    ("Compaction widget, five rounds and 30 seeds", "compaction", {"scenario": "long-refactor"}),
    ("Token lens, 2,000 characters", "lens", {"text": "חלון ההקשר מתמלא. " * 111}),
    ("Game, one decision, 6 moves on 32 seeds", "game", {"scenario": "auth-bug"}),
    ("Game, the longest with one decision", "game", {"scenario": "giant-log"}),
    ("Game, two decisions, 36 plans on 32 seeds", "game", {"scenario": "long-refactor"}),
]


def _milliseconds(name, inputs, runs):
    def recompute():
        day.figures.cache_clear()
        experiment.survival.cache_clear()
        json.dumps(panels.compute(name, inputs, "he"))

    recompute()
    return 1000 * median(repeat(recompute, gc.enable, number=1, repeat=runs))


def run(quick: bool) -> list[tuple[str, str, str]]:
    runs = 7 if quick else 41
    short, long = (_milliseconds("window", {"scenario": "long", "requests": n}, runs) for n in (200, 2000))
    return [
        ("Window widget, 200 requests", f"{short:.1f} ms", "16 ms"),
        ("Window widget, 2,000 requests", f"{long:.1f} ms ({long / short:.1f}x)", "12x"),
        ("Bill widget, 200 requests", f"{_milliseconds('bill', {'requests': 200}, runs):.1f} ms", "16 ms"),
        ("Budget widget, nothing remembered", f"{_milliseconds('budget', {}, runs):.0f} ms", ""),
        *((what, f"{_milliseconds(name, inputs, max(3, runs // 8)):.0f} ms", "16 ms") for what, name, inputs in OTHERS),
    ]
