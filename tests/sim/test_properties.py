from itertools import chain

from hypothesis import given, settings
from hypothesis import strategies as st

from ctxlab import sim

FACTS = (sim.Fact("a", "rule"), sim.Fact("b", "decision", reason_tokens=15), sim.Fact("c", "goal"))
PROJECT = sim.Project(
    files=(*(sim.File(f"f{n}", 3 * 10**n) for n in range(1, 6)), sim.File("r", 400, ("a",), applies_to="f[12]")),
    servers=(sim.McpServer("db"),),
    skills=(sim.Skill("s", 9000),),
)

sizes = st.sampled_from([0, 50, 4000, 30_000, 120_000, 400_000])
paths = st.sampled_from([file.path for file in PROJECT.files[:-1]])
said = st.lists(st.sampled_from("abc"), max_size=2).map(tuple)
needs = st.lists(st.sampled_from(["a", "b", "b.why", "c"]), max_size=2).map(tuple)
actions = st.one_of(
    st.builds(sim.Read, paths, facts=said),
    st.builds(sim.Edit, paths, needs=needs),
    st.builds(sim.Run, st.just("make"), sizes, st.booleans(), facts=said),
    st.builds(sim.Reply, st.sampled_from([10, 5000]), needs=needs, uses=st.lists(paths, max_size=2)),
    st.builds(sim.CallMcp, st.just("db"), sizes),
    st.just(sim.UseSkill("s")),
)
pieces = st.one_of(
    st.one_of(
        actions,
        st.builds(sim.Prompt, sizes, facts=said),
        st.builds(
            sim.Delegate, st.just("x"), st.lists(actions, max_size=4), agent=st.sampled_from(["general", "fork"])
        ),
        st.builds(sim.HandEdit, paths),
        st.builds(sim.Mention, paths),
        st.builds(sim.Remember, said, st.sampled_from(["CLAUDE.md", "PROGRESS.md"])),
        st.builds(sim.Idle, st.integers(0, 100)),
        st.builds(sim.ConnectMcp, st.just("web"), tokens=sizes),
        st.sampled_from([sim.Compact(), sim.Clear(), sim.ClearOutput(), sim.WriteNote()]),
    ).map(lambda event: [event]),
    st.just([sim.Clear(), sim.Prompt(), sim.Edit("f1"), sim.Clear(), sim.Resume(), sim.Rewind(code=True)]),
)
scenarios = st.lists(pieces, min_size=5, max_size=40).map(
    lambda lists: sim.Scenario(tuple(chain(*lists)), FACTS, PROJECT)
)
options = st.fixed_dictionaries({"seed": st.integers(0, 99), "profile": st.sampled_from(sim.PROFILES)})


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
