CASES = [
    (100, 20, 30, 15),
    (100, 20, 30, 25),
    (200_000, 33_000, 26_000, 8000),
    (1_000_000, 33_000, 26_000, 8000),
    (100, 20, 90, 5),
    (100, 20, 79, 1),
]


# %% stub
def turns_until_full(window, reserve, used, per_turn):
    raise NotImplementedError  # about 2 lines
