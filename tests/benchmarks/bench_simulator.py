"""The simulator through its Python interface. Each call gets a session that no earlier call has seen."""

from measuring import RUN, Row, both, calls, first_call

SETUP = f"""
from dataclasses import replace
from ctxlab import sim
seed = {RUN.seed}

def session(requests, n, decisions=0):
    story = sim.long_session(requests, seed + n)
    prompts = [at for at, event in enumerate(story.events) if isinstance(event, sim.Prompt)]
    events = list(story.events)
    for part in range(decisions, 0, -1):
        events.insert(prompts[part * len(prompts) // (decisions + 1)], sim.Decision())
    return replace(story, events=tuple(events))
"""


def _session_row(what, call, requests, decisions=0):
    figures = both(lambda scale: calls(SETUP, f"story = session({requests * scale}, n, {decisions})", call)[1])
    return Row(what, f"{requests} requests", figures, "at most 12x")


def _sweep_row(what, call, count, size):
    return Row(
        what,
        f"{count} {size}",
        both(lambda scale: first_call(SETUP, call.format(f"range({count * scale})"))),
        "at most 12x",
    )


def rows():
    yield _session_row("`sim.run`", "sim.run(story)", 200)
    yield _session_row("`sim.compare`, one decision", "sim.compare(story)", 200, decisions=1)
    yield _session_row("`sim.compare`, two decisions", "sim.compare(story)", 60, decisions=2)
    sweep = "[sim.run(sim.long_session(200, seed + n)).cost for n in {}]"
    yield _sweep_row("Generate and run", sweep, 100, "sessions of 200 requests")
    stories = "[sim.random_scenario(seed + n) for n in {}]"
    yield _sweep_row("`sim.mean_cost`", f"sim.mean_cost(sim.rule_of_thumb, {stories})", 4, "scenarios")
    yield _sweep_row("`sim.regrets`", f"sim.regrets(dict(rule=sim.rule_of_thumb), {stories})", 4, "scenarios")
