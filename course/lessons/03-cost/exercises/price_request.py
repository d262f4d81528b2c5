PRICES = {"input": 2, "write": 3, "read": 0.1, "output": 10}
CASES = [
    ({"write": 10_000, "read": 100_000, "output": 1_000}, PRICES),
    ({"write": 110_000, "output": 1_000}, PRICES),
    ({"input": 300, "write": 0, "read": 50_000, "output": 200}, {"input": 5, "write": 10, "read": 0.5, "output": 25}),
    ({}, PRICES),
]


# %% stub
def price_request(usage, prices):
    raise NotImplementedError  # about 4 lines
