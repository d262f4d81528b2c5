CASES = [
    (["user", "model", "tool", "model", "user", "model"],),
    (["user", "model", "tool", "tool", "tool", "model"],),
    (["user", "user", "model", "tool"],),
    ([],),
]


# %% stub
def requests_per_turn(log):
    raise NotImplementedError  # about 7 lines
