"""A scenario: a project, its facts and a list of events. The written ones are built into data/scenarios."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import Any

from ctxlab.errors import InputError
from ctxlab.i18n import translator
from ctxlab.sim.events import Decision, Event, Idle, event_from
from ctxlab.sim.facts import Fact
from ctxlab.sim.profiles import DATA, data_names
from ctxlab.sim.project import File, McpServer, Project, Skill
from ctxlab.sim.routine import routine
from ctxlab.sim.validation import check_choice

MAX_DECISIONS = 4


@dataclass(frozen=True)
class Scenario:
    """`seed` is the luck with which the story is told. `texts` holds any further words that widgets show."""

    events: tuple[Event, ...] = field(repr=False)
    facts: tuple[Fact, ...] = field(default=(), repr=False)
    project: Project = field(default_factory=Project, repr=False)
    name: str = ""
    title: str = ""
    seed: int = 0
    texts: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        if len(self.decisions) > MAX_DECISIONS:
            raise InputError("Too many decision points. The limit for a scenario is {limit}.", limit=MAX_DECISIONS)

    @property
    def decisions(self) -> list[int]:
        return [index for index, event in enumerate(self.events) if type(event) is Decision]

    def with_break(self, minutes: float) -> Scenario:
        """The same story with a break just before its first decision."""
        at = next(iter(self.decisions), len(self.events))
        return replace(self, events=(*self.events[:at], Idle(minutes), *self.events[at:])) if minutes else self


def scenario_names() -> list[str]:
    return list(_names())


@cache
def _names() -> list[str]:
    return data_names(".json", "scenarios", "en")


def scenario(name: str, lang: str | None = None) -> Scenario:
    """A written scenario, in `lang` or the language in use."""
    check_choice("scenario", name, scenario_names())
    return _load(name, translator(lang).code)


@cache
def _load(name: str, lang: str) -> Scenario:
    return scenario_from(json.loads(DATA.joinpath("scenarios", lang, f"{name}.json").read_text("utf-8")))


def scenario_from(data: Mapping[str, Any]) -> Scenario:
    """A scenario from plain data. `{"do": "work", "requests": 20, "files": [...]}` stands for routine steps."""
    events: list[Event] = []
    for index, entry in enumerate(data["events"]):
        if entry.get("do") == "work":
            events += routine(Random(entry.get("seed", index)), entry["requests"], entry.get("files", ()))
        else:
            events.append(event_from(entry))
    project = _frozen(data.get("project", {}))
    for key, record in (("files", File), ("servers", McpServer), ("skills", Skill)):
        project[key] = tuple(record(**entry) for entry in project.get(key, ()))
    facts = tuple(Fact(**entry) for entry in _frozen(data.get("facts", [])))
    details = {key: data[key] for key in ("name", "title", "seed", "texts") if key in data}
    return Scenario(tuple(events), facts, Project(**project), **details)


def _frozen(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _frozen(inner) for key, inner in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
