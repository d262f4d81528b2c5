PRICES = {"read": 0.25, "write": 5.0}
CASES = [
    (100_000, 10, True, PRICES),
    (100_000, 10, False, PRICES),
    (40_000, 1, False, {"read": 0.5, "write": 6.25}),
    (80_000, 60, True, {"read": 0.1, "write": 2.5}),
]


# %% stub
def carry_cost(tokens, requests, warm, prices):
    raise NotImplementedError  # 2 lines
