PRICES = {"input": 400, "write": 500, "read": 20, "output": 2000}
CASES = [
    (150_000, 20_000, 4_000, True, PRICES),
    (150_000, 20_000, 4_000, False, PRICES),
    (60_000, 40_000, 2_000, True, PRICES),
    (160_000, 20_000, 2_000, False, PRICES),
    (40_000, 40_000, 1_000, True, PRICES),
]


# %% stub
def break_even(before, after, summary, warm, prices):
    raise NotImplementedError  # about 10 lines
