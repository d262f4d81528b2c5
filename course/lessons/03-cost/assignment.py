# %% exercise tokens_sent points=1

# %% exercise coffee_break

# %% exercise cached_prefix

# %% exercise session_bill points=3

# %% exercise keep_warm points=3

# %% written shorter_messages
