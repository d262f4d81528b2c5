"""The rules' share of a window that fills around them. It is arithmetic, and says nothing about attention."""

from collections.abc import Sequence
from typing import Any

from ctxlab import sim
from ctxlab.i18n import Translator

_ROUND_SIZES = (25, 30, 40, 50, 60, 80, 100, 125, 150, 200, 300, 400, 500, 750)


def sizes(rules: int, profile: str) -> list[int]:
    """What the window holds, from a fresh session to automatic compaction."""
    session = sim.Session(sim.Project(instructions=rules), profile=profile)
    start, end = sum(item.tokens for item in session.startup()), session.profile.threshold
    return [start, *(1000 * size for size in _ROUND_SIZES if start < 1000 * size < end), end]


def stops(t: Translator, rules: int, held: Sequence[int]) -> list[dict[str, Any]]:
    return [
        {
            "size": t.short(size),
            "share": t.percent(rules / size, 1),
            "parts": [
                {"color": color, "label": label, "value": t.short(tokens), "share": round(tokens / size, 4)}
                for color, label, tokens in (
                    ("tools", t("The rest of the start-up load"), held[0] - rules),
                    ("memory", t("Rules in `CLAUDE.md`"), rules),
                    ("dialogue", t("Dialogue, files and tool output"), size - held[0]),
                )
            ],
        }
        for size in held
    ]
