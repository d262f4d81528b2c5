CASES = [(1000, [200, 50]), (1000, [50, 200]), (26_000, []), (20_000, [8_000, 0, 500, 500])]


# %% stub
def tokens_sent(first, additions):
    raise NotImplementedError  # about 5 lines
