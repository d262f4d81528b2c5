"""Which move is best: the one with the lowest expected bill to finish the same work correctly."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from statistics import fmean
from typing import Any, NamedTuple

from ctxlab.errors import InputError
from ctxlab.sim.events import Event
from ctxlab.sim.futures import Futures
from ctxlab.sim.playing import Playable, as_scenario, make_move, run, start
from ctxlab.sim.policies import MOVES, Policy, choose
from ctxlab.sim.profiles import profile
from ctxlab.sim.scenarios import Scenario
from ctxlab.sim.session import Session
from ctxlab.sim.situation import situation
from ctxlab.sim.timeline import Timeline
from ctxlab.sim.validation import check_number

TIE = 0.05
SEEDS = 16


class Outcome(NamedTuple):
    """Means from the decision to the end. `plan` is the move, then the best moves at the later decisions."""

    plan: tuple[str, ...]
    cost: float
    tokens: float
    minutes: float
    rework_requests: float
    mistakes: float


def compare(
    scenario: Playable,
    moves: Sequence[str] = (),
    *,
    seeds: int = SEEDS,
    hourly_rate: float = 0,
    switch_to: str | None = None,
    **options: Any,
) -> dict[str, Outcome]:
    """What each move is expected to lead to, at the decision that follows `moves`.

    `switch_to` changes the profile at the first decision, to compare two windows on one and the same state.
    """
    scenario = as_scenario(scenario)
    return outcomes(reach(scenario, moves, switch_to, **options), scenario.events, seeds, hourly_rate)


def reach(scenario: Scenario, moves: Sequence[str] = (), switch_to: str | None = None, **options: Any) -> Session:
    """The session at the decision that follows these moves."""
    session = start(scenario, **options)
    if switch_to:
        session.profile = profile(switch_to)
        session.timeline.window, session.timeline.threshold = session.profile.window, session.profile.threshold
    for move in moves:
        _check_undecided(session, scenario.events)
        make_move(session, scenario.events, move)
    _check_undecided(session, scenario.events)
    return session


def outcomes(
    session: Session, events: Sequence[Event], seeds: int = SEEDS, hourly_rate: float = 0, first_seed: int = 0
) -> dict[str, Outcome]:
    return best_plans(plans(session, events, seeds, first_seed), hourly_rate)


def plans(session: Session, events: Sequence[Event], seeds: int = SEEDS, first_seed: int = 0) -> list[Outcome]:
    """Every way to play the decisions that remain. One plan serves all seeds, or the player would see the luck."""
    check_number("seeds", seeds, 1, 10_000, whole=True)
    now = Futures.of(session, events, range(first_seed, first_seed + seeds))
    return [since(session.timeline, end.timelines(), end.plan) for end in now.endings()]


def best_plans(options: Sequence[Outcome], hourly_rate: float = 0) -> dict[str, Outcome]:
    """For each first move, the cheapest plan that starts with it."""
    check_number("hourly_rate", hourly_rate, 0, 100_000)
    cheapest_first = sorted(options, key=lambda outcome: total(outcome, hourly_rate))
    return {move: next(outcome for outcome in cheapest_first if outcome.plan[0] == move) for move in MOVES}


def best_moves(results: Mapping[str, Outcome], hourly_rate: float = 0) -> list[str]:
    """The cheapest move and those that tie with it, cheapest first."""
    ranked = sorted(results, key=lambda move: total(results[move], hourly_rate))
    limit = (1 + TIE) * total(results[ranked[0]], hourly_rate)
    return [move for move in ranked if total(results[move], hourly_rate) <= limit]


def total(outcome: Outcome, hourly_rate: float = 0) -> float:
    return outcome.cost + hourly_rate * outcome.minutes / 60


def since(before: Timeline, ends: Sequence[Timeline], plan: tuple[str, ...]) -> Outcome:
    """The mean of what these timelines added to `before`. Work that a stop left undone has no finite bill."""
    return Outcome(
        plan,
        fmean([inf if end.stopped or end.stops > before.stops else end.cost for end in ends]) - before.cost,
        fmean([end.tokens for end in ends]) - before.tokens,
        fmean([end.minutes for end in ends]) - before.minutes,
        fmean([end.rework_requests for end in ends]) - before.rework_requests,
        fmean([len(end.mistakes) for end in ends]) - len(before.mistakes),
    )


def mean_cost(policy: Policy | None, scenarios: Iterable[Playable], *, seeds: int = 8, **options: Any) -> float:
    """A policy's mean bill for a whole session, over these scenarios and several seeds each."""
    check_number("seeds", seeds, 1, 10_000, whole=True)
    ends = [
        run(scenario, policy, seed=scenario.seed + seed, record=False, **options)
        for scenario in map(as_scenario, scenarios)
        for seed in range(seeds)
    ]
    check_number("len(scenarios)", len(ends), 1)
    return since(Timeline(0, 0), ends, ()).cost


def regrets(
    policies: Mapping[str, Policy], scenarios: Iterable[Playable], *, seeds: int = SEEDS, **options: Any
) -> dict[str, float]:
    """How much more each policy pays than the best move does, as a share, over these scenarios' first decisions."""
    paid, least = dict.fromkeys(policies, 0.0), 0.0
    for scenario in map(as_scenario, scenarios):
        session = reach(scenario, **options)
        results = outcomes(session, scenario.events, seeds, first_seed=scenario.seed * seeds)
        seen = situation(session, scenario.events, session.event)
        least += min(outcome.cost for outcome in results.values())
        for name, policy in policies.items():
            paid[name] += results[choose(policy, seen)].cost
    return {name: cost / least - 1 if least else 0.0 for name, cost in paid.items()}


def _check_undecided(session: Session, events: Sequence[Event]) -> None:
    if session.event >= len(events):
        raise InputError("This scenario has no further decision point. Give fewer moves, or add a `sim.Decision()`.")
