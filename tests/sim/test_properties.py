from hypothesis import given, settings
from support.sim_scenarios import options, scenarios

from ctxlab import sim


@settings(max_examples=150)
@given(scenarios, options)
def test_the_books_always_balance(scenario, options):
    session = sim.play(scenario, **options)
    timeline, window = session.timeline, session.window
    assert sum(window.parts) == window.used == sum(item.tokens for item in (*window.startup, *window.items))
    assert timeline.steps[-1].used == window.used
    assert min(tokens for step in timeline.steps for tokens in step.parts) >= 0
    requests = [step.request for step in timeline.steps if step.request]
    assert all(request.context <= timeline.window and min(request[:6]) >= 0 for request in requests)
    assert timeline.tokens == sum(request.context + request.output for request in requests)


@given(scenarios, options)
def test_one_seed_gives_one_result_recorded_or_not(scenario, options):
    first = sim.run(scenario, **options)
    assert first == sim.run(scenario, **options)
    assert first.cost == sim.run(scenario, record=False, **options).cost


@given(scenarios, options)
def test_clear_changes_neither_disk_nor_history(scenario, options):
    session = sim.play(scenario, **options)
    before = dict(session.disk), list(session.history), session.timeline.cost
    sim.apply(session, sim.Clear())
    assert (session.disk, session.history, session.timeline.cost) == before
    assert session.window.items == []


@given(scenarios, options)
def test_every_mistake_has_a_cause_in_its_past(scenario, options):
    timeline = sim.run(scenario, **options)
    culprits = {"summarised": "compact", "cleared": "clear", "masked": "clear_output", "changed": "hand_edit"}
    for mistake in timeline.mistakes:
        assert mistake.cause in ("absent", "stale", "ignored")
        assert mistake.how
        assert mistake.cause_turn <= mistake.turn
        if mistake.how in culprits:
            earlier = {step.kind for step in timeline.steps[: mistake.step] if step.turn == mistake.cause_turn}
            assert earlier & {culprits[mistake.how], "resume", "rewind"}


@given(scenarios, scenarios, options)
def test_a_fork_leaves_its_origin_alone(past, future, options):
    session, untouched = sim.play(past, **options), sim.play(past, **options)
    for target in (session.fork(), session, untouched):
        for event in future.events:
            sim.apply(target, event)
    assert (session.timeline, session.disk) == (untouched.timeline, untouched.disk)
