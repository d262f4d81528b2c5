# %% exercise newest

# %% exercise quiet points=3

# %% exercise focus

# %% exercise threshold points=4

# %% choice resent

# %% written why_lost
