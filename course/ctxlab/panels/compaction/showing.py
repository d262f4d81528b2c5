"""The experiment's results as the view draws them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ctxlab import sim
from ctxlab.i18n import Translator
from ctxlab.panels.compaction import words
from ctxlab.panels.compaction.experiment import Round, Setup, Story
from ctxlab.sim.timeline import DIALOGUE, SUMMARY, Mistake

Shown = dict[str, Any]


def transcript(story: Story, t: Translator) -> list[Shown]:
    """The messages, with each run of tool calls as one line."""
    steps, lines = story.session.timeline.steps, []
    used = steps[0].used
    for spoken, group in groupby(steps[1:], lambda step: step.kind in ("prompt", "reply") and not step.subagent):
        run = list(group)
        for step in run if spoken else ():
            said = list(getattr(story.scenario.events[step.event], "facts", ()))
            role = "user" if step.kind == "prompt" else "agent"
            lines.append({"role": role, "text": step.label, "turn": t("Turn {n}", n=step.turn), "facts": said})
        if not spoken and (calls := sum(step.request is not None for step in run)):
            text = t("Tool calls: {calls} · tokens added: {size}", calls=calls, size=t.short(run[-1].used - used))
            lines.append({"role": "tool", "text": text})
        used = run[-1].used
    return lines


def facts(story: Story, t: Translator) -> list[Shown]:
    kinds = words.kinds(t)
    return [
        {
            "id": fact.id,
            "mark": t.number(number),
            "kind": kinds[fact.kind],
            "turn": t("Turn {n}", n=story.turns[fact.id]),
            "text": fact.text,
            "reason": fact.reason,
        }
        for number, fact in enumerate(story.facts, 1)
    ]


def one_round(
    story: Story, setup: Setup, results: list[Round], survival: list[dict[str, float]], number: int, t: Translator
) -> Shown:
    result = results[number]
    done = result.compaction
    fates, shares = dict(done.fates), survival[number]
    own = None if number else setup.first.summary
    sizes = {"before": t.short(done.before), "after": t.short(done.after), "share": t.percent(done.after / done.before)}
    fine = t("The window fills again at once, and the agent gives up.") if result.stopped else ""
    return {
        "label": t.number(number + 1),
        "facts": {
            fact.id: {
                "fate": fates[fact.id],
                "share": shares[fact.parts[-1]],
                "survival": t.percent(shares[fact.parts[-1]]),
            }
            for fact in story.facts
        },
        "own": own,
        "summary": _summary(story, done.kept, t),
        "summary_size": t("Tokens: {size}", size=t.short(done.summary_tokens)),
        "size": t("The window goes from {before} to {after} tokens, {share} of its size.", **sizes),
        "bars": [
            _bar(t.within("compaction", "Before"), result.before, done.before, t),
            _bar(t.within("compaction", "After"), result.after, done.before, t),
        ],
        "legend": [{"color": color, "label": label} for color, label, _ in _groups(result.after, t)],
        "reloads": _reloads(result, t),
        "failures": [_failure(story, mistake, results, t) for mistake in result.mistakes],
        "fine": fine or t("Nothing goes wrong because of this compaction: the work ahead needs nothing that it lost."),
    }


def _summary(story: Story, kept: Sequence[str], t: Translator) -> list[Shown]:
    sections = []
    for kind, heading in words.kinds(t).items():
        lines = [
            {"id": fact.id, "text": fact.text, "reason": fact.reason if fact.parts[-1] in kept else ""}
            for fact in story.facts
            if fact.kind == kind and fact.id in kept
        ]
        if lines:
            sections.append({"heading": heading, "lines": lines})
    return sections


def _groups(parts: Sequence[int], t: Translator) -> list[tuple[str, str, int]]:
    return [
        ("tools", t("Set-up and instructions"), sum(parts[:SUMMARY])),
        ("summary", t.within("compaction", "Summary"), parts[SUMMARY]),
        ("dialogue", t.within("compaction", "Dialogue"), parts[DIALOGUE]),
        ("files", t("Files and tool output"), sum(parts[DIALOGUE + 1 :])),
    ]


def _bar(label: str, parts: Sequence[int], whole: int, t: Translator) -> Shown:
    shares = [{"color": color, "share": size / max(whole, sum(parts))} for color, _, size in _groups(parts, t)]
    return {"label": label, "value": t.short(sum(parts)), "parts": shares}


def _reloads(result: Round, t: Translator) -> list[Shown]:
    reloaded = result.compaction.reloaded
    groups = [
        {"label": label, "gone": kind.startswith("dropped"), "names": names}
        for kind, label in words.reloads(t).items()
        if (names := [f"`{one.name}`" for one in reloaded if one.kind == kind])
    ]
    if dropped := sum(one.kind == "dropped_file" for one in reloaded):
        groups.append({"label": t("Other files, now only on disk: {n}", n=dropped), "gone": True, "names": []})
    return groups


def _failure(story: Story, mistake: Mistake, results: list[Round], t: Translator) -> Shown:
    fact = story.session.facts.of(mistake.fact)
    prompts = [event for event in story.scenario.events[: mistake.event] if isinstance(event, sim.Prompt)]
    lost_in = next(number for number, one in enumerate(results, 1) if mistake.fact not in one.held)
    turns = {"said": story.turns[fact.id], "round": lost_in, "needed": mistake.turn}
    if mistake.fact == fact.id:
        trace = t("This was said in turn {said}, lost in compaction {round}, and needed in turn {needed}:", **turns)
    else:
        trace = t(
            "This reason was given in turn {said}, lost in compaction {round}, and needed in turn {needed}:", **turns
        )
    return {
        "id": fact.id,
        "turn": t("Turn {n}", n=mistake.turn),
        "prompt": prompts[-1].text,
        "wrong": story.scenario.texts.get(f"wrong.{fact.id}", ""),
        "trace": trace,
        "missing": fact.text if mistake.fact == fact.id else fact.reason,
    }
