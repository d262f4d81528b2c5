# %% prose story

# %% quiz habit

# %% code habits
sim = ctxlab.sim

habits = {move: sim.always(move) for move in sim.MOVES}
habits["rule_of_thumb"] = sim.rule_of_thumb
situations = [sim.random_scenario(seed) for seed in range(40)]

for name, regret in sim.regrets(habits, situations, seeds=8).items():
    print(f"{name:14} {regret:+.0%}")

# %% prose round_one

# %% code auth_bug
ctxlab.show("game", scenario="auth-bug", controls=[])

# %% prose round_two

# %% code rejected_approach
ctxlab.show("game", scenario="rejected-approach", controls=[])

# %% prose round_three

# %% code giant_log
ctxlab.show("game", scenario="giant-log", controls=[])

# %% prose investment

# %% quiz nearly_done

# %% code crossing
past = [sim.Prompt(), *[sim.Run("pytest", 2000)] * 45]

for ahead in (2, 4, 8, 16, 32):
    future = [sim.Prompt(), *[sim.Run("pytest", 300)] * ahead]
    bills = sim.compare([*past, sim.Decision(), *future], seeds=1)
    print(f"{ahead:2}   continue ${bills['continue'].cost:.2f}   compact ${bills['compact'].cost:.2f}")

# %% prose break_even

# %% quiz bigger_window

# %% prose round_four

# %% code long_refactor
ctxlab.show("game", scenario="long-refactor", controls=["profile", "hourly_rate", "summary_loss", "note_loss"])

# %% prose crossings

# %% exercise carry_cost

# %% prose debrief

# %% code sandbox
ctxlab.show("game", scenario="random")
