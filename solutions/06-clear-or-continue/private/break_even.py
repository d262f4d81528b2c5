# %% reference
def break_even(before, after, summary, warm, prices):
    if after >= before:
        return None
    carry_on = before * prices["read" if warm else "write"]
    compact = before * prices["read" if warm else "input"] + summary * prices["output"] + after * prices["write"]
    requests = 1
    while compact > carry_on:
        carry_on += before * prices["read"]
        compact += after * prices["read"]
        requests += 1
    return requests


# %% alternative
def break_even(before, after, summary, warm, prices):
    saving = (before - after) * prices["read"]
    if saving <= 0:
        return None
    debt = summary * prices["output"] + after * prices["write"]
    if not warm:
        debt -= before * (prices["write"] - prices["input"])
    return 1 + max(0, -(-debt // saving))


# %% wrong free_summary
def break_even(before, after, summary, warm, prices):
    if after >= before:
        return None
    carry_on = before * prices["read" if warm else "write"]
    compact = before * prices["read" if warm else "input"] + after * prices["write"]
    requests = 1
    while compact > carry_on:
        carry_on += before * prices["read"]
        compact += after * prices["read"]
        requests += 1
    return requests


# %% wrong cache_survives
def break_even(before, after, summary, warm, prices):
    if after >= before:
        return None
    carry_on = before * prices["read" if warm else "write"]
    compact = before * prices["read" if warm else "input"] + summary * prices["output"] + after * prices["read"]
    requests = 1
    while compact > carry_on:
        carry_on += before * prices["read"]
        compact += after * prices["read"]
        requests += 1
    return requests


# %% wrong always_warm
def break_even(before, after, summary, warm, prices):
    if after >= before:
        return None
    carry_on = before * prices["read"]
    compact = before * prices["read"] + summary * prices["output"] + after * prices["write"]
    requests = 1
    while compact > carry_on:
        carry_on += before * prices["read"]
        compact += after * prices["read"]
        requests += 1
    return requests


# %% wrong first_request
def break_even(before, after, summary, warm, prices):
    if after >= before:
        return None
    carry_on = before * prices["read" if warm else "write"]
    compact = before * prices["read" if warm else "input"] + summary * prices["output"] + after * prices["write"]
    requests = 0
    while compact > carry_on:
        carry_on += before * prices["read"]
        compact += after * prices["read"]
        requests += 1
    return requests


# %% hidden
def hidden(rng):
    for _ in range(8):
        base = rng.choice([200, 400, 800])
        prices = {"input": base, "write": base * 5 // 4, "read": base // rng.choice([10, 20]), "output": base * 5}
        before, after = rng.randrange(90_000, 160_000, 1000), rng.randrange(25_000, 45_000, 1000)
        for warm in (True, False):
            yield before, after, rng.randrange(3_000, 6_000, 100), warm, prices
    yield rng.randrange(600_000, 900_000, 1000), 30_000, 5_000, False, prices
    yield after, after, 1_000, True, prices
    yield after, after + 5_000, 1_000, False, prices
    # The two bills meet exactly.
    size = rng.randrange(20_000, 40_000, 1000)
    yield 3 * size, size, size // 10, True, {"input": 400, "write": 500, "read": 25, "output": 2000}
