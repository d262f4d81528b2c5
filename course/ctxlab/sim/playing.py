"""Playing a scenario, from decision to decision."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from ctxlab.errors import InputError
from ctxlab.sim import scenarios
from ctxlab.sim.engine import apply_here
from ctxlab.sim.events import Clear, Compact, Decision, Delegate, Event, Rewind, WriteNote
from ctxlab.sim.policies import MOVES, Policy, choose
from ctxlab.sim.scenarios import Scenario
from ctxlab.sim.session import Session
from ctxlab.sim.situation import next_turn, rewind_turns, situation
from ctxlab.sim.timeline import Timeline
from ctxlab.sim.validation import check_choice

Playable = Scenario | str | Iterable[Event]

_COMMANDS: dict[str, tuple[Event, ...]] = {"compact": (Compact(),), "clear": (Clear(),), "note": (WriteNote(), Clear())}


def run(scenario: Playable, policy: Policy | None = None, **options: Any) -> Timeline:
    """The timeline of a scenario, a written scenario's name or a list of events. `options` are those of `Session`."""
    return play(scenario, policy, **options).timeline


def play(scenario: Playable, policy: Policy | None = None, **options: Any) -> Session:
    """Like `run`, but returns the session, with its disk, history and window."""
    scenario = as_scenario(scenario)
    events = scenario.events
    session = start(scenario, **options)
    while session.event < len(events):
        move = "continue" if policy is None else choose(policy, situation(session, events, session.event))
        make_move(session, events, move)
    return session


def as_scenario(playable: Playable) -> Scenario:
    if isinstance(playable, Scenario):
        return playable
    if isinstance(playable, str):
        return scenarios.scenario(playable)
    if not isinstance(playable, Iterable):
        raise InputError("Give a scenario, its name, or a list of events such as `[sim.Prompt(), sim.Reply()]`.")
    return Scenario(tuple(playable))


def start(scenario: Scenario, **options: Any) -> Session:
    """A session that has reached the first decision, or the end. `session.event` is where it stands."""
    for name in options:
        check_choice("option", name, ("project", "profile", "model", "cache", "assumptions", "seed", "record"))
    session = Session(**{"project": scenario.project, "facts": scenario.facts, "seed": scenario.seed, **options})
    _advance(session, scenario.events, 0, len(scenario.events))
    return session


def make_move(session: Session, events: Sequence[Event], move: str) -> None:
    """Make a move at the decision where the session stands, and play on to the next one, or the end."""
    check_choice("move", move, MOVES)
    index = session.event
    decision = cast(Decision, events[index])
    resume_at = index + 1
    for command in _COMMANDS.get(move, ()):
        apply_here(session, command)
    if move == "rewind" and (turns := rewind_turns(session, decision)):
        apply_here(session, Rewind(turns))
    if move == "delegate" and (turn := next_turn(events, index)):
        _advance(session, events, resume_at, turn.start)
        apply_here(session, Delegate("", tuple(events[turn.start : turn.stop])))
        resume_at = turn.stop
    _advance(session, events, resume_at, len(events))


def _advance(session: Session, events: Sequence[Event], first: int, stop: int) -> None:
    session.event = first
    while session.event < stop:
        event = events[session.event]
        apply_here(session, event)
        if type(event) is Decision:
            return
        session.event += 1
