"""What lesson 06 says of the simulator. Few seeds are enough where the gaps are wide."""

import pytest
from support.course import ROOT

from ctxlab import sim
from ctxlab.authoring.answers import evaluate, load_answers
from ctxlab.authoring.loader import load_lesson
from ctxlab.i18n import LANGUAGES
from ctxlab.sim.game import TIE, total

WINNERS = {"auth-bug": "clear", "rejected-approach": "rewind", "giant-log": "delegate"}
DECISIVE = ("summary_loss", "note_loss", "report_loss", "rework_requests", "dilution", "summary_share")
PAST = [sim.Prompt(), *[sim.Run("pytest", 2000)] * 45]


def extremes(*names):
    return [sim.Assumptions(**{name: end}) for name in names for end in (sim.ASSUMED[name].low, sim.ASSUMED[name].high)]


def bills(scenario, seeds=4, **options):
    return {move: outcome.cost for move, outcome in sim.compare(scenario, seeds=seeds, **options).items()}


def cheapest(costs):
    return min(costs, key=costs.get)


def reference(name):
    lesson = load_lesson(ROOT, "06-clear-or-continue")
    return evaluate(lesson.exercises[name], load_answers(lesson, lesson.exercises[name]).reference)


@pytest.mark.parametrize(("name", "winner"), WINNERS.items())
def test_the_first_three_rounds_have_one_winner(name, winner):
    for lang in LANGUAGES:
        assert cheapest(bills(sim.scenario(name, lang), 2)) == winner
    assert cheapest(bills(name, switch_to="1m")) == winner
    for assumptions in extremes(*DECISIVE):
        assert cheapest(bills(name, 2, assumptions=assumptions)) == winner


def test_the_remarks_on_the_losing_moves():
    new_task, flood = bills("auth-bug"), bills("giant-log")
    assert new_task["clear"] < new_task["compact"] < new_task["continue"] <= new_task["delegate"]
    assert max(flood, key=flood.get) == "clear"


def test_no_habit_is_close_to_best_and_doing_the_sums_beats_them_all():
    pick_move = reference("pick_move")
    players = {move: sim.always(move) for move in sim.MOVES}
    players |= {"thumb": sim.rule_of_thumb, "sums": lambda seen: pick_move(seen._asdict())}
    # The lesson shows the first 40. What it concludes has to hold beyond them.
    situations = [sim.random_scenario(seed) for seed in range(100)]
    assert cheapest(sim.regrets(players, situations, seeds=2)) == "sums"
    thumb_beats_continuing = set()
    for assumptions in extremes("summary_loss", "rework_requests"):
        regrets = sim.regrets(players, situations, seeds=2, assumptions=assumptions)
        assert TIE < regrets["thumb"] < 0.5
        assert min(regrets[move] for move in sim.MOVES) > TIE
        thumb_beats_continuing.add(regrets["thumb"] < regrets["continue"])
    assert thumb_beats_continuing == {True, False}


@pytest.mark.parametrize("assumptions", extremes("summary_share", "thinking_tokens"))
def test_compaction_pays_only_with_enough_work_ahead(assumptions):
    for ahead, pays in ((2, False), (16, True)):
        events = [*PAST, sim.Decision(), sim.Prompt(), *[sim.Run("pytest", 300)] * ahead]
        costs = bills(events, 1, assumptions=assumptions)
        assert (costs["compact"] < costs["continue"]) == pays


@pytest.mark.parametrize("move", [[sim.Compact()], [sim.WriteNote(), sim.Clear()]])
def test_shrinking_is_cheaper_before_a_break_than_after(move):
    lunch, work = sim.Idle(65), [sim.Prompt(), sim.Reply()]
    assert sim.run([*PAST, *move, lunch, *work]).cost < sim.run([*PAST, lunch, *move, *work]).cost


def test_compacting_and_a_note_trade_places():
    for assumptions, winner in zip(
        extremes("summary_loss", "note_loss"), ("compact", "note", "note", "compact"), strict=True
    ):
        costs = bills("long-refactor", assumptions=assumptions)
        assert cheapest(costs) == winner
        assert costs["clear"] > max(costs["compact"], costs["note"])


def test_a_larger_window_saves_mistakes_and_minutes_but_no_money():
    small = sim.compare("long-refactor", seeds=4)["continue"]
    large = sim.compare("long-refactor", seeds=4, switch_to="1m")
    assert large["continue"].mistakes < small.mistakes / 2
    assert large["continue"].cost > (1 - TIE) * small.cost
    timed = sim.compare("long-refactor", seeds=4, switch_to="1m", hourly_rate=100)
    for move in ("compact", "note"):
        assert large["continue"].cost > large[move].cost
        assert total(timed["continue"], 100) < total(timed[move], 100)


def test_the_worked_examples_of_the_assignment():
    prices = {"input": 400, "write": 500, "read": 20, "output": 2000}
    assert reference("break_even")(150_000, 20_000, 4_000, True, prices) == 8
    assert reference("break_even")(60_000, 40_000, 2_000, True, prices) == 61
