# %% reference
def request_sizes(startup, added):
    sizes = []
    used = startup
    for tokens in added:
        used += tokens
        sizes.append(used)
    return sizes


# %% alternative
def request_sizes(startup, added):
    return [startup + sum(added[: n + 1]) for n in range(len(added))]


# %% wrong remembers
def request_sizes(startup, added):
    return [startup + tokens for tokens in added]


# %% wrong no_startup
def request_sizes(startup, added):
    return [sum(added[: n + 1]) for n in range(len(added))]


# %% wrong startup_piles_up
def request_sizes(startup, added):
    return [startup * (n + 1) + sum(added[: n + 1]) for n in range(len(added))]
