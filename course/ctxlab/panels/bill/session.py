"""A session of routine work with breaks in it, and its requests priced part by part."""

from dataclasses import replace
from typing import NamedTuple

from ctxlab import sim
from ctxlab.panels._simulation import assumptions
from ctxlab.panels.inputs import Values
from ctxlab.sim.timeline import Request


class Priced(NamedTuple):
    """`dollars` is for cache reads, cache writes, uncached input and output."""

    request: Request
    dollars: tuple[float, float, float, float]


def other_model(model: str) -> str:
    models = list(sim.price_lists())
    return models[(models.index(model) + 1) % len(models)]


def run(values: Values, cache: str) -> sim.Timeline:
    scenario = sim.long_session(values["requests"])
    events, project, midway = list(scenario.events), scenario.project, values["midway"]
    actions = [index for index, event in enumerate(events) if event.kind != "prompt"]
    breaks = values["breaks"] if values["gap"] else 0
    extra: list[tuple[int, sim.Event]] = [
        (actions[len(actions) * n // (breaks + 1)], sim.Idle(values["gap"])) for n in range(1, breaks + 1)
    ]
    commands = {
        "compact": sim.Compact(),
        "clear": sim.Clear(),
        "model": sim.SwitchModel(other_model(values["model"])),
        "connect": sim.ConnectMcp("tracker"),
    }
    if midway in commands:
        extra.append((actions[len(actions) // 2], commands[midway]))
    if midway == "connect":
        project = replace(project, mcp="preloaded", servers=())
    # Inserted from the end, so that positions hold; a command comes before a break at the same place.
    for index, event in sorted(extra, key=lambda one: -one[0]):
        events.insert(index, event)
    return sim.run(
        replace(scenario, events=tuple(events), project=project),
        profile=values["profile"],
        model=values["model"],
        cache=cache,
        assumptions=assumptions(values),
    )


def priced(timeline: sim.Timeline, model: str, long_cache: bool) -> list[Priced]:
    prices, requests = sim.prices(model), []
    for step in timeline.steps:
        if step.kind == "model":
            prices = sim.prices(other_model(model))
        if request := step.request:
            cost = prices.rates(request.context).cost
            dollars = (
                cost(0, 0, request.cache_read, 0),
                cost(0, request.cache_write, 0, 0, long_cache),
                cost(request.input, 0, 0, 0),
                cost(0, 0, 0, request.output),
            )
            requests.append(Priced(request, dollars))
    return requests
