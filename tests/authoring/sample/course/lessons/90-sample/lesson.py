# %% prose story

# %% quiz first_guess

# %%
ctxlab.tokens.count(ctxlab.sample("90-sample/request"))

# %% exercise free_space

# %% prose ending
