"""What lies under the picture: the terminal beside the model, the three stores, and the mistakes."""

from typing import Any

from ctxlab.i18n import Translator
from ctxlab.panels._simulation import mistake_words
from ctxlab.panels.window.picture import Texts
from ctxlab.panels.window.recording import Recording
from ctxlab.sim.timeline import CATEGORIES, Step

# One line of the terminal. Steps with no entry show nothing there.
_LINES = {
    "startup": "$ claude",
    "read": "● Read({})",
    "edit": "● Update({})",
    "note": "● Write({})",
    "run": "● Bash({})",
    "mcp": "● {} (MCP)",
    "skill": "● Skill({})",
    "delegate": "● Agent",
    "rework": "● …",
    "mention": "> @{}",
    "connect": "> /mcp {}",
    "model": "> /model {}",
    "clear": "> /clear",
    "resume": "> /resume {}",
    "rewind": "> /rewind",
    "compact": "> /compact",
}


def messages(steps: list[Step]) -> dict[str, Any]:
    """`gone` is the step at which a step left the window, or 0. `bar` is its share of the largest arrival."""
    texts, colors, growth = Texts(), [], []
    before: tuple[int, ...] = (0,) * len(CATEGORIES)
    for step in steps:
        changes = [now - then for now, then in zip(step.parts, before, strict=True)]
        colors.append(CATEGORIES[changes.index(max(changes))])
        growth.append(max(0, sum(changes)))
        before = step.parts
    largest = max(growth) or 1
    return {
        "line": texts.column(map(_line, steps)),
        "color": texts.column(colors),
        "bar": [round(size / largest, 3) for size in growth],
        "gone": _departures(steps),
        "strings": texts.strings,
    }


def _line(step: Step) -> str:
    if step.kind == "compact" and step.note != "manual":
        return "✻ auto-compact"
    return ("  └ " if step.subagent else "") + _LINES.get(step.kind, "").format(step.label)


def _departures(steps: list[Step]) -> list[int]:
    gone = [0] * len(steps)
    present: list[int] = []
    for index, step in enumerate(steps[1:], 1):
        keep = len(present)
        if step.kind in ("compact", "clear", "resume") and not step.subagent:
            keep = 0
        elif step.kind == "rewind" and step.parts != steps[index - 1].parts:
            prompts = [at for at, earlier in enumerate(present) if steps[earlier].kind == "prompt"]
            keep = prompts[-int(step.label)] if int(step.label) <= len(prompts) else 0
        for earlier in present[keep:]:
            gone[earlier] = index
        present[keep:] = [index]
    return gone


def stores(recording: Recording, t: Translator) -> dict[str, Any]:
    texts = Texts()
    return {
        "files": [{"path": path, "changes": changes} for path, changes in recording.files.items()],
        "history": texts.column(recording.history, t.short),
        "strings": texts.strings,
    }


def mistakes(recording: Recording, t: Translator) -> list[dict[str, Any]]:
    facts = recording.session.facts
    return [{"step": one.step, **mistake_words(one, facts, t)} for one in recording.timeline.mistakes]


def labels(t: Translator) -> dict[str, str]:
    return {
        "messages": t("What you see, what it gets"),
        "stores": t("Disk, history, window"),
        "mistakes": t("What went wrong"),
        "terminal": t("Your terminal shows"),
        "model": t("The model receives"),
        "unseen": t("not shown"),
        "gone": t("No longer in the window"),
        "disk": t("On disk"),
        "disk_help": t("Always current, but the model cannot see it."),
        "history": t("Saved history"),
        "history_help": t("Every message so far, in tokens. Compacting and clearing take nothing out of it."),
        "window": t("In the window"),
        "window_help": t("All that the model knows about your work. A file here is a copy, made when it was read."),
        "stale": t("Stale"),
        "no_mistakes": t("No mistakes in this session."),
        "go": t("Go to this step"),
        "remove": t("Remove"),
        "no_effect": t("No effect at this point"),
    }
