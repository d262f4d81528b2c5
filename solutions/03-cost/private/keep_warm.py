# %% reference
def keep_warm(tokens, reply, lifetime, prices):
    miss = tokens * (prices["write"] - prices["read"])
    ping = tokens * prices["read"] + reply * prices["output"]
    pings = 0
    while (pings + 1) * ping < miss:
        pings += 1
    return (pings + 1) * lifetime


# %% alternative
def keep_warm(tokens, reply, lifetime, prices):
    each = tokens * prices["read"] + reply * prices["output"]
    return -(tokens * (prices["read"] - prices["write"]) // each) * lifetime


# %% wrong first_stretch
def keep_warm(tokens, reply, lifetime, prices):
    miss = tokens * (prices["write"] - prices["read"])
    return (miss - 1) // (tokens * prices["read"] + reply * prices["output"]) * lifetime


# %% wrong silent_ping
def keep_warm(tokens, reply, lifetime, prices):
    miss = tokens * (prices["write"] - prices["read"])
    return ((miss - 1) // (tokens * prices["read"]) + 1) * lifetime


# %% wrong free_return
def keep_warm(tokens, reply, lifetime, prices):
    ping = tokens * prices["read"] + reply * prices["output"]
    return ((tokens * prices["write"] - 1) // ping + 1) * lifetime


# %% wrong tie
def keep_warm(tokens, reply, lifetime, prices):
    miss = tokens * (prices["write"] - prices["read"])
    return (miss // (tokens * prices["read"] + reply * prices["output"]) + 1) * lifetime


# %% hidden
def hidden(rng):
    for lifetime in (5, 30, 60):
        read = rng.choice([10, 20, 50])
        prices = {"write": read * rng.randrange(8, 30), "read": read, "output": read * 100}
        yield rng.randrange(20_000, 200_000), 0, lifetime, prices
        yield rng.randrange(500, 1_000), 2_000, lifetime, prices
        for _ in range(3):
            yield rng.randrange(20_000, 200_000), rng.randrange(50, 900), lifetime, prices
