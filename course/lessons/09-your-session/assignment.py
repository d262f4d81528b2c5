# %% prose assignment

# %% exercise trace_hit_rate

# %% exercise merge_records

# %% exercise explain_misses points=3

# %% exercise carried_tokens points=3

# %% written session_report

# %% exercise tournament_policy points=10
