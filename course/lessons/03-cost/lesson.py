# %% prose story

# %% quiz sent

# %% prose grow

# %% code growing
ctxlab.show("bill", requests=20, gap=0, controls=["requests"])

# %% prose cache

# %% code warm_and_cold
prices = ctxlab.sim.prices(ctxlab.sim.profile().model)
warm = prices.cost(cache_read=80_000, cache_write=500, output=300)
cold = prices.cost(cache_write=80_500, output=300)
round(warm, 3), round(cold, 3)

# %% prose lunch

# %% quiz coffee

# %% prose try_breaks

# %% code breaks
ctxlab.show("bill", requests=100, gap=0, controls=["gap", "breaks"])

# %% prose expiry

# %% quiz prefix

# %% prose prefix

# %% prose meters

# %% exercise price_request

# %% prose debrief

# %% code sandbox
ctxlab.show("bill", requests=100, gap=0)
