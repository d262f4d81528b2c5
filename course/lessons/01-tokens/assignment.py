# %% exercise total_tokens points=1

# %% exercise requests_per_turn

# %% exercise language_premium

# %% exercise cut_to_budget points=3

# %% exercise toy_tokenizer points=3

# %% written english_only
