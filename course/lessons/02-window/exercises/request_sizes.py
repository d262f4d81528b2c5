CASES = [
    (1000, [50, 8000, 20]),
    (26_000, [40]),
    (0, [5, 5, 0, 5]),
    (26_000, []),
]


# %% stub
def request_sizes(startup, added):
    raise NotImplementedError  # about 6 lines
