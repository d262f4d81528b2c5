# %% prose assignment

# %% exercise lost_facts

# %% exercise mask_output points=3

# %% exercise thrashing_step points=3

# %% exercise best_summary points=4

# %% exercise my_focus points=3

# %% written it_came_back
