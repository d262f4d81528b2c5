"""Hypothesis strategies for scenarios in which anything may happen."""

from itertools import chain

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
