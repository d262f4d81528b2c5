PRICES = {"write": 3, "read": 0.1}
CASES = [
    (100_000, 12, 5, PRICES),
    (100_000, 5, 5, PRICES),
    (100_000, 3, 5, PRICES),
    (100_000, 600, 5, PRICES),
    (40_000, 45, 60, {"write": 10, "read": 0.5}),
    (40_000, 61, 60, {"write": 10, "read": 0.5}),
]


# %% stub
def coffee_break(tokens, minutes, lifetime, prices):
    raise NotImplementedError  # about 3 lines
