PRICES = {"write": 300, "read": 40, "output": 1000}
CASES = [
    (100_000, 1_000, 5, PRICES),
    (100_000, 0, 5, PRICES),
    (100_000, 0, 60, {"write": 500, "read": 50, "output": 1000}),
    (2_000, 1_000, 5, PRICES),
    (150_000, 200, 5, {"write": 500, "read": 20, "output": 2000}),
]


# %% stub
def keep_warm(tokens, reply, lifetime, prices):
    raise NotImplementedError  # about 6 lines
