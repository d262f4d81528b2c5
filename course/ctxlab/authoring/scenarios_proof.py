"""What can be wrong with a written scenario, in words that tell its author what to change."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.i18n import SOURCE_LANGUAGE, translator
from ctxlab.sim import cues
from ctxlab.sim.facts import WHY
from ctxlab.sim.scenarios import scenario_from

_SHAPES = {"seed": int, "events": list, "facts": dict, "project": dict}
_WORK_KEYS = {"do", "requests", "files", "seed"}


def structure_problems(structure: Mapping[str, Any], blocks: Mapping[str, str]) -> Iterator[str]:
    """Faults of scenario.toml, and of its fit with the English blocks."""
    for key, value in structure.items():
        if not isinstance(value, _SHAPES.get(key, ())):
            yield f"'{key}' is not understood. Give seed = 0, events = [...], [facts] and [project], in that order."
            return
    events, facts = list(_flat(structure.get("events", []))), structure.get("facts", {})
    if not events or not all(isinstance(event, dict) and "do" in event for event in events):
        yield 'list the events above [facts], each as a table such as { do = "prompt", say = "ask" }.'
        return
    for event in events:
        if event["do"] == "work" and ("requests" not in event or event.keys() - _WORK_KEYS):
            yield "a 'work' event needs 'requests', and may have only 'files' and 'seed' besides."
    wanted = {"title", "intro", *(f"say.{event['say']}" for event in events if "say" in event)}
    for name, kind in facts.items():
        if "." in name or not isinstance(kind, str):
            yield f"write the fact '{name}' as an id with no dot, and its kind: tabs = \"rule\"."
        has_reason = f"fact.{name}{WHY}" in blocks
        for part in (name, name + WHY) if has_reason else (name,):
            wanted |= {f"fact.{part}", f"cues.{part}"}
    for name in sorted(wanted - blocks.keys()):
        yield f"{SOURCE_LANGUAGE}.md needs the block '{name}'."
    allowed = wanted | {f"wrong.{name}" for name in facts}
    for name in blocks:
        if name.startswith(("say.", "fact.", "cues.", "wrong.")) and name not in allowed:
            yield f"nothing uses the block '{name}' of {SOURCE_LANGUAGE}.md. Use it or remove it."


def play_problems(data: Mapping[str, Any], linking: Sequence[str]) -> Iterator[str]:
    """Faults that show when the scenario is loaded and played."""
    try:
        scenario = scenario_from(data)
        sim.run(scenario, record=False)
    except InputError as error:
        yield error.text(translator(SOURCE_LANGUAGE))
        return
    except (TypeError, AttributeError) as error:
        yield f"an entry has a wrong key or type ({error}). Compare it with the manual's page on scenarios."
        return
    for fact in scenario.facts:
        recognised = cues.stating(f"{fact.text} {fact.reason}", [fact], linking)
        for part in fact.parts:
            if part not in recognised:
                yield f"'fact.{part}' needs a linking word, and a phrase from each line of 'cues.{part}'."
    for index in scenario.decisions:
        if not any(isinstance(event, sim.Prompt) for event in scenario.events[index + 1 : index + 2]):
            yield "put each decision just before a prompt."


def _flat(events: list[Any]) -> Iterator[Any]:
    for event in events:
        yield event
        if isinstance(event, dict) and isinstance(event.get("events"), list):
            yield from _flat(event["events"])
