# %% reference
def coffee_break(tokens, minutes, lifetime, prices):
    if minutes <= lifetime:
        return 0
    return tokens * (prices["write"] - prices["read"]) / 1_000_000


# %% alternative
def coffee_break(tokens, minutes, lifetime, prices):
    paid = prices["write" if minutes > lifetime else "read"]
    return tokens * paid / 1e6 - tokens * prices["read"] / 1e6


# %% wrong whole_write
def coffee_break(tokens, minutes, lifetime, prices):
    return tokens * prices["write"] / 1_000_000 if minutes > lifetime else 0


# %% wrong by_the_minute
def coffee_break(tokens, minutes, lifetime, prices):
    if minutes <= lifetime:
        return 0
    return minutes // lifetime * tokens * (prices["write"] - prices["read"]) / 1_000_000


# %% wrong on_the_dot
def coffee_break(tokens, minutes, lifetime, prices):
    return tokens * (prices["write"] - prices["read"]) / 1_000_000 if minutes >= lifetime else 0


# %% hidden
def hidden(rng):
    for lifetime in (5, 60, rng.randrange(10, 50)):
        for minutes in (0, lifetime - 1, lifetime, lifetime + 0.5, lifetime * rng.randrange(3, 20)):
            prices = {"write": rng.choice([2.5, 5, 8]), "read": rng.choice([0.1, 0.2, 0.5])}
            yield rng.randrange(20_000, 900_000), minutes, lifetime, prices
