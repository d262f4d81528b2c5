# %% prose story

# %% quiz notes_file

# %% prose weekend

# %% code monday
sim = ctxlab.sim

facts = (
    sim.Fact("sell_once", "goal"),
    sim.Fact("hold_time", "decision"),
    sim.Fact("no_redis", "rejected"),
    sim.Fact("no_reset", "rule"),
)
names = tuple(fact.id for fact in facts)


def missing_on_monday(*before_leaving, seed=0):
    friday = (sim.Prompt(facts=names), sim.Reply(), *before_leaving)
    monday = (sim.Clear(), sim.Prompt(), sim.Reply(needs=names))
    mistakes = sim.run(sim.Scenario(friday + monday, facts), seed=seed).mistakes
    return [mistake.fact for mistake in mistakes if mistake.cause == "absent"]


print(f"{'-':12}", missing_on_monday())
for path in ("NOTES.md", "PROGRESS.md", "CLAUDE.md"):
    print(f"{path:12}", missing_on_monday(sim.Remember(names, path)))

# %% prose places

# %% code move_a_fact
ctxlab.show("compaction", scenario="lost-rule", guess=False, controls=["claude_md", "progress_md"])

# %% prose note

# %% code agent_note
lost = [name for seed in range(100) for name in missing_on_monday(sim.WriteNote(), seed=seed)]
{name: lost.count(name) for name in names}

# %% prose read_it

# %% quiz never

# %% prose enforcement

# %% exercise known_on_monday

# %% prose debrief

# %% code sandbox
ctxlab.show("compaction", scenario="long-refactor", guess=False)
