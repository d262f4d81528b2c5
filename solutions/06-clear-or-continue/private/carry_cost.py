# %% reference
def carry_cost(tokens, requests, warm, prices):
    first = prices["read"] if warm else prices["write"]
    return tokens * (first + (requests - 1) * prices["read"]) / 1_000_000


# %% alternative
def carry_cost(tokens, requests, warm, prices):
    kinds = ["read" if warm or n else "write" for n in range(requests)]
    return sum(prices[kind] * tokens / 1e6 for kind in kinds)


# %% wrong once
def carry_cost(tokens, requests, warm, prices):
    return tokens * (prices["read"] if warm else prices["write"]) / 1_000_000


# %% wrong stays_cold
def carry_cost(tokens, requests, warm, prices):
    return tokens * requests * (prices["read"] if warm else prices["write"]) / 1_000_000


# %% wrong always_warm
def carry_cost(tokens, requests, warm, prices):
    return tokens * requests * prices["read"] / 1_000_000
