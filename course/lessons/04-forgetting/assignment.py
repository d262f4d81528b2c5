# %% prose assignment

# %% exercise middle_dip

# %% exercise clear_winner

# %% exercise score_at points=3

# %% exercise diagnose points=4

# %% written review_claim
