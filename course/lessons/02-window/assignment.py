# %% exercise window_breakdown points=1

# %% exercise turns_until_full

# %% exercise store_sizes points=3

# %% exercise stale_files points=3

# %% exercise log_excerpt points=4

# %% written three_complaints
