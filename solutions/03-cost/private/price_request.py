# %% reference
def price_request(usage, prices):
    total = 0
    for kind in usage:
        total += usage[kind] * prices[kind]
    return total / 1_000_000


# %% alternative
def price_request(usage, prices):
    return sum(usage.get(kind, 0) / 1e6 * price for kind, price in prices.items())


# %% wrong per_token
def price_request(usage, prices):
    return sum(usage[kind] * prices[kind] for kind in usage)


# %% wrong one_price
def price_request(usage, prices):
    return sum(usage.values()) * prices["input"] / 1_000_000


# %% wrong free_reads
def price_request(usage, prices):
    return sum(usage[kind] * prices[kind] for kind in usage if kind != "read") / 1_000_000
