# %% prose assignment

# %% exercise move_regret

# %% exercise rewind_depth

# %% exercise break_even points=3

# %% exercise pick_move points=4

# %% written second_opinion
