# %% reference
def session_bill(requests, lifetime, prices):
    total = 0
    previous = None
    for request in requests:
        read = 0
        if previous and request["minute"] - previous["minute"] <= lifetime:
            read = previous["context"]
        written = request["context"] - read
        total += read * prices["read"] + written * prices["write"] + request["output"] * prices["output"]
        previous = request
    return total / 1_000_000


# %% alternative
def session_bill(requests, lifetime, prices):
    pairs = [requests[n : n + 2] for n in range(len(requests) - 1)]
    read = sum(old["context"] for old, new in pairs if new["minute"] <= old["minute"] + lifetime)
    cold = sum(one["context"] * prices["write"] + one["output"] * prices["output"] for one in requests)
    return (cold - read * (prices["write"] - prices["read"])) / 1e6


# %% wrong timer_not_restarted
def session_bill(requests, lifetime, prices):
    total, cached, expires = 0, 0, -1
    for request in requests:
        if request["minute"] > expires:
            cached, expires = 0, request["minute"] + lifetime
        total += cached * prices["read"] + (request["context"] - cached) * prices["write"]
        total += request["output"] * prices["output"]
        cached = request["context"]
    return total / 1_000_000


# %% wrong never_expires
def session_bill(requests, lifetime, prices):
    total, cached = 0, 0
    for request in requests:
        total += cached * prices["read"] + (request["context"] - cached) * prices["write"]
        total += request["output"] * prices["output"]
        cached = request["context"]
    return total / 1_000_000


# %% wrong new_part_read
def session_bill(requests, lifetime, prices):
    total, expires = 0, -1
    for request in requests:
        total += request["context"] * prices["read" if request["minute"] <= expires else "write"]
        total += request["output"] * prices["output"]
        expires = request["minute"] + lifetime
    return total / 1_000_000


# %% hidden
def hidden(rng):
    yield [], 5, PRICES
    yield [sent(rng.randrange(5), rng.randrange(10_000, 50_000), 300)], 5, PRICES
    for lifetime in (5, 5, 5, 30, 30, 60, 60, 60):
        gaps = [1, lifetime - 1, lifetime, lifetime + 1, 0, lifetime * rng.randrange(2, 6)]
        rng.shuffle(gaps)
        minute, context, requests = 0, rng.randrange(15_000, 40_000), []
        for gap in (rng.randrange(9), lifetime - 1, lifetime - 1, *gaps):
            minute += gap
            context += rng.randrange(1_000, 9_000)
            requests.append(sent(minute, context, rng.randrange(50, 900)))
        prices = {"write": rng.choice([2.5, 5, 8]), "read": rng.choice([0.1, 0.2, 0.5]), "output": rng.choice([15, 20])}
        yield requests, lifetime, prices
