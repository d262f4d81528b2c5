"""Shared branches and shortcuts change no figure, and even luck steadies a mean."""

from dataclasses import replace
from itertools import chain
from random import Random
from statistics import pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sim_scenarios import FACTS, PROJECT, pieces
from support.sim_seeds import independent_bill

from ctxlab import sim
from ctxlab.sim.futures import Futures
from ctxlab.sim.game import SEEDS, outcomes, reach
from ctxlab.sim.luck import EvenLuck
from ctxlab.sim.playing import make_move
from ctxlab.sim.routine import routine

work = st.builds(lambda seed, size: routine(Random(seed), size, ["f1", "f3"]), st.integers(0, 99), st.integers(2, 40))
stretches = st.lists(st.one_of(pieces, work), min_size=2, max_size=8).map(lambda lists: tuple(chain(*lists)))


def assert_each_seed_ends_as_it_would_alone(scenario, seeds, **options):
    session = reach(scenario, **options)
    for end in Futures.of(session, scenario.events, range(seeds)).endings():
        assert sorted(chain(*(seeds for _, seeds in end.branches))) == list(range(seeds))
        for shared, alike in end.branches:
            for seed in alike:
                alone = session.fork(seed, record=False)
                alone.luck = end.luck.draw
                for move in end.plan:
                    make_move(alone, scenario.events, move)
                ours, plain = shared.timeline, alone.timeline
                rounded = {name: pytest.approx(getattr(plain, name)) for name in ("cost", "uncached_cost", "minutes")}
                assert ours == replace(plain, **rounded)
                assert (shared.disk, shared.undo, shared.window.items) == (alone.disk, alone.undo, alone.window.items)
                assert (shared.window.parts, shared.window.held) == (alone.window.parts, alone.window.held)
                assert list(shared.window.copies.items()) == list(alone.window.copies.items())


@pytest.mark.parametrize("name", [name for name in sim.scenario_names() if sim.scenario(name).decisions])
def test_in_written_scenarios(name):
    assert_each_seed_ends_as_it_would_alone(sim.scenario(name), 4)


@pytest.mark.parametrize("seed", range(8))
def test_across_a_change_of_price_tier(seed):
    assert_each_seed_ends_as_it_would_alone(sim.random_scenario(seed), 4, model="claude-haiku-5-5")


@settings(max_examples=60)
@given(stretches, stretches, st.sampled_from(sim.PROFILES), st.booleans())
def test_whatever_happens(before, after, profile, auto_compact):
    events = (sim.Prompt(facts=("a", "b")), *before, sim.Decision(), *after)
    scenario = sim.Scenario(events, FACTS, replace(PROJECT, auto_compact=auto_compact))
    assert_each_seed_ends_as_it_would_alone(scenario, 3, profile=profile)


def test_a_chance_of_one_in_four_happens_to_a_quarter_of_the_seeds_and_not_always_the_same():
    luck = EvenLuck(range(32, 48))
    unlucky = [frozenset(seed for seed in luck.seeds if luck.draw(seed, (key,)) < 0.25) for key in range(50)]
    assert {len(seeds) for seeds in unlucky} == {4}
    assert len(set(unlucky)) > 45


def test_the_mean_is_steadier_than_over_twice_as_many_independent_seeds():
    scenario = sim.scenario("hand-edit")
    session = reach(scenario)

    def independent(first):
        return independent_bill(session, scenario.events, "compact", range(first, first + 2 * SEEDS))

    firsts = range(0, 2000, 100)
    even = [outcomes(session, scenario.events, first_seed=first)["compact"].cost for first in firsts]
    assert pstdev(even) < pstdev(map(independent, firsts))
