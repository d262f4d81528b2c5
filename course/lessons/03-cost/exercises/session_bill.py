PRICES = {"write": 3, "read": 0.1, "output": 10}


def sent(minute, context, output=0):
    return {"minute": minute, "context": context, "output": output}


CASES = [
    ([sent(0, 20_000, 500), sent(4, 30_000, 500), sent(20, 40_000, 500)], 5, PRICES),
    ([sent(0, 20_000), sent(4, 30_000), sent(8, 40_000), sent(13, 50_000)], 5, PRICES),
    ([sent(2, 20_000, 100), sent(47, 30_000, 100)], 60, {"write": 4, "read": 0.1, "output": 10}),
    ([sent(0, 50_000), sent(30, 50_000), sent(31, 60_000)], 5, PRICES),
    ([], 5, PRICES),
]


# %% stub
def session_bill(requests, lifetime, prices):
    raise NotImplementedError  # about 10 lines
