# %% prose story

# %% quiz what_remains

# %% prose watch

# %% code the_drop
ctxlab.show("window", scenario="lost-rule", tab="stores", controls=[])

# %% prose mechanism

# %% code the_summary
ctxlab.show("compaction", scenario="lost-rule", controls=[])

# %% prose losses

# %% exercise size_after

# %% prose steer

# %% code the_focus
ctxlab.show("compaction", scenario="rejected-approach", guess=False, mode="focus", controls=["focus", "seed"])

# %% prose steered

# %% quiz five_times

# %% prose repeat

# %% code the_files
ctxlab.show("compaction", scenario="lost-rule", guess=False, controls=["claude_md", "progress_md"])

# %% prose repeated

# %% quiz hide_or_summarise

# %% prose compare

# %% code two_ways
sim = ctxlab.sim
facts = (sim.Fact("rule", kind="rule"), sim.Fact("clue"))
work = (
    sim.Prompt(facts=["rule"]),
    sim.Run("pytest", tokens=2000, facts=["clue"]),
    *[sim.Read(f"module_{n}.py", tokens=4000) for n in range(25)],
)

for move in (sim.Reply(), sim.ClearOutput(keep=3), sim.Compact()):
    scenario = sim.Scenario((*work, move), facts)
    windows = [sim.play(scenario, seed=seed).window for seed in range(100)]
    survived = {fact.id: sum(fact.id in window.held for window in windows) for fact in facts}
    print(type(move).__name__, windows[0].used, survived)

# %% prose hidden_output

# %% code the_loop
ctxlab.show("window", scenario="thrashing", controls=["profile"])

# %% prose thrashed

# %% prose debrief

# %% code sandbox
ctxlab.show("compaction", guess=False)
