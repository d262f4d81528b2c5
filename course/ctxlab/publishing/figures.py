"""What the site's own pages take from the simulator and its profiles."""

from typing import Any

from ctxlab import sim
from ctxlab.i18n import Translator

SQUARES = 200
_GROWING = ("summary", "dialogue", "files", "output")


def for_prose(t: Translator) -> dict[str, str]:
    """The `{{figures}}` of the block files in site/pages."""
    small, large = sim.profile("200k"), sim.profile("1m")
    prices = sim.prices(small.model)
    return {
        "language": t.code,
        "profile_date": small.date,
        "cache_short": t.number(prices.short_minutes),
        "cache_long": t.number(prices.long_minutes),
        "small_window": t.short(small.window),
        "small_threshold": t.short(small.threshold),
        "large_window": t.short(large.window),
        "large_threshold": t.short(large.threshold),
        "reload_files": t.number(small.reload_files),
        "reload_file_tokens": t.number(small.reload_file_tokens),
    }


def hero(t: Translator) -> dict[str, Any]:
    """A default session up to its first compaction, as squares in the order in which they entered the window."""
    timeline = sim.run(sim.long_session())
    compaction = timeline.compactions[0]
    size = timeline.window // SQUARES
    window = t.short(timeline.window)
    squares: list[str] = []
    moments: list[dict[str, Any]] = []
    before: dict[str, int] = {}
    for step in timeline.steps[: compaction.step]:
        grown = {name: tokens - before.get(name, 0) for name, tokens in step.breakdown.items()}
        squares += _squares(sum(before.values()), grown, size)
        before = step.breakdown
        if not moments or len(squares) > moments[-1]["filled"]:
            stage = "start" if not moments else "fill"
            moments.append({"filled": len(squares), "size": t.short(step.used), "stage": stage})
    moments[-1]["stage"] = "full"
    after = _squares(0, timeline.steps[compaction.step].breakdown, size)
    moments.append({"filled": len(after), "size": t.short(compaction.after), "stage": "after"})
    usable = timeline.threshold // size
    return {
        "squares": [(_at(squares, n), _at(after, n), n >= usable) for n in range(SQUARES)],
        "moments": moments,
        "window": t("of {window} tokens", window=window),
        "captions": {
            "start": t("Before you type a word, part of the window is already taken."),
            "fill": t("Every file and every result stays in, and is sent again with each request."),
            "full": t("The window is full. The conversation is about to be summarised."),
            "after": t("There is room again. But what did the summary leave out?"),
        },
        "legend": {
            "start": t("Start-up load"),
            "dialogue": t("Dialogue"),
            "files": t("Files"),
            "output": t("Tool output"),
            "summary": t("Summary"),
            "reserve": t("Reserve"),
        },
        "note": t("A simulated session. Each square is {size} tokens.", size=t.short(size)),
    }


def _squares(used: int, added: dict[str, int], size: int) -> list[str]:
    """A square takes the colour of the token at its middle."""
    squares = []
    for name, tokens in added.items():
        count = round((used + tokens) / size) - round(used / size)
        squares += [name if name in _GROWING else "start"] * count
        used += tokens
    return squares


def _at(squares: list[str], index: int) -> str:
    return squares[index] if index < len(squares) else ""
