"""The game is not rigged: no move is free, none always wins, and the answer can be seen before the move."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.sim.game import TIE, reach
from ctxlab.sim.playing import make_move
from ctxlab.sim.situation import situation

SCENARIOS = [sim.random_scenario(seed) for seed in range(60)]


def verdicts(**assumed):
    return [sim.compare(scenario, seeds=8, assumptions=sim.Assumptions(**assumed)) for scenario in SCENARIOS]


def winners(results):
    return Counter(sim.best_moves(result)[0] for result in results)


@pytest.fixture(scope="module")
def default():
    return verdicts()


def test_every_constant_policy_has_real_regret():
    policies = {move: sim.always(move) for move in sim.MOVES} | {"rule of thumb": sim.rule_of_thumb}
    regrets = sim.regrets(policies, SCENARIOS, seeds=8)
    assert min(regrets.values()) > 2 * TIE, regrets


def test_no_move_wins_most_of_the_time(default):
    counts = winners(default)
    assert set(counts) >= {"continue", "clear", "note", "rewind", "delegate"}
    assert max(counts.values()) < len(SCENARIOS) / 2


def test_no_move_is_free(default):
    for move in sim.MOVES:
        assert any(result[move].cost > 1.3 * min(o.cost for o in result.values()) for result in default), move


def test_the_same_moves_win_with_dilution_off(default):
    undiluted = verdicts(dilution=0)
    assert set(winners(undiluted)) >= {"continue", "clear", "note", "rewind", "delegate"}
    agree = [bool({*sim.best_moves(a)} & {*sim.best_moves(b)}) for a, b in zip(default, undiluted, strict=True)]
    assert fmean(agree) >= 0.9


def test_compact_and_note_trade_places_with_the_assumed_retention():
    good_summaries = winners(verdicts(summary_loss=0.1, note_loss=0.5))
    good_notes = winners(verdicts(summary_loss=0.5, note_loss=0.1))
    assert good_summaries["compact"] > good_summaries["note"]
    assert good_notes["note"] > good_notes["compact"]


def test_what_is_visible_is_enough_to_beat_every_constant_policy():
    def reads_the_board(seen):
        if not seen.facts_needed and seen.requests_ahead > 10:
            return "clear"
        if seen.rewind_tokens > 15_000 and not seen.rewind_facts_needed:
            return "rewind"
        return "note" if seen.requests_ahead * seen.used > 1_500_000 * seen.facts_needed else "continue"

    policies = {move: sim.always(move) for move in sim.MOVES}
    regrets = sim.regrets({"reader": reads_the_board, **policies}, SCENARIOS, seeds=8)
    assert regrets.pop("reader") < min(regrets.values()) - 0.05


def test_a_policy_cannot_see_the_luck():
    scenario = SCENARIOS[1]
    session = reach(scenario)
    seen = {situation(session.fork(seed), scenario.events, session.event) for seed in range(5)}
    assert len(seen) == 1


def test_branches_share_their_luck():
    facts = tuple(sim.Fact(f"f{n}", "rule") for n in range(12))
    ids = tuple(fact.id for fact in facts)
    events = (sim.Prompt(facts=ids), sim.Decision(), sim.Prompt(), sim.Reply(needs=ids))
    scenario = sim.Scenario(events, facts)
    detour = replace(scenario, events=(events[0], sim.Run("ls", 0), sim.Reply(0), *events[1:]))
    lost = [
        [m.fact for m in sim.run(s, sim.always("compact")).mistakes if m.cause == "absent"] for s in (scenario, detour)
    ]
    assert lost[0] == lost[1]
    assert 0 < len(lost[0]) < len(facts)


def test_a_note_cannot_foresee_what_will_be_needed():
    scenario = SCENARIOS[2]
    at = scenario.decisions[0]
    notes = []
    for events in (scenario.events, scenario.events[: at + 1]):
        session = reach(replace(scenario, events=events))
        make_move(session, events, "note")
        notes.append(session.disk["PROGRESS.md"].facts)
    assert notes[0] == notes[1] != ()


def test_both_windows_are_compared_on_one_state():
    long = sim.long_session(220)
    scenario = replace(long, events=(*long.events, sim.Decision(), sim.Prompt(), sim.Reply()))
    small, large = (reach(scenario, switch_to=name) for name in ("200k", "1m"))
    assert small.window.parts == large.window.parts
    assert (small.timeline.threshold, large.timeline.threshold) == (167_000, 967_000)


def test_a_tie_is_within_five_percent():
    costs = {"clear": 1.06, "note": 1.05, "continue": 1.0}
    results = {move: sim.Outcome((move,), cost, 0, 0, 0, 0) for move, cost in costs.items()}
    assert sim.best_moves(results) == ["continue", "note"]


def test_a_scenario_has_at_most_four_decisions():
    with pytest.raises(InputError, match="4"):
        sim.Scenario((sim.Decision(),) * 5)
