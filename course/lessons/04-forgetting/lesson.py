# %% prose story

# %% quiz where_is_the_rule

# %% prose causes

# %% code three_mistakes
sim = ctxlab.sim
facts = (sim.Fact("cents", kind="rule"), sim.Fact("isbn"))
files = (sim.File("CLAUDE.md", 2100, ("cents",)), sim.File("docs/isbn.md", 400, ("isbn",)))


def morning(other_files):
    events = (
        sim.Prompt(),
        sim.Read("fees.py", tokens=600),
        *[sim.Read(f"module_{n}.py", tokens=4000) for n in range(other_files)],
        sim.HandEdit("fees.py"),
        sim.Prompt(),
        sim.Edit("cart.py", uses=["fees.py"]),
        sim.Prompt(),
        sim.Edit("search.py", needs=["isbn"]),
        sim.Prompt(),
        sim.Edit("checkout.py", needs=["cents"]),
    )
    return sim.Scenario(events, facts, sim.Project(files=files))


timeline = sim.run(morning(20), seed=25)
for mistake in timeline.mistakes:
    print(mistake.turn, mistake.fact, mistake.cause, mistake.how, mistake.cause_turn)

# %% prose traced

# %% quiz shorter_session

# %% code many_mornings
for other_files in (20, 0):
    scenario = morning(other_files)
    causes = [m.cause for seed in range(500) for m in sim.run(scenario, seed=seed).mistakes]
    print(other_files, {cause: causes.count(cause) for cause in ("absent", "stale", "ignored")})

# %% prose middle

# %% code position
ctxlab.show("evidence", topics=["position"], controls=[])

# %% prose middle_explained

# %% exercise rule_shares

# %% prose rot

# %% quiz same_questions

# %% prose two_tests

# %% code length
ctxlab.show("evidence", topics=["history", "length"], share=False)

# %% prose rot_explained

# %% quiz one_more_rule

# %% prose harmless

# %% code instructions
ctxlab.show("evidence", topics=["instructions", "turns"], share=False)

# %% prose cures

# %% prose debrief

# %% code sandbox
ctxlab.show("evidence")
