# %% reference
def window_breakdown(items):
    totals = {}
    for category, tokens in items:
        totals[category] = totals.get(category, 0) + tokens
    return totals


# %% alternative
def window_breakdown(items):
    return {name: sum(tokens for category, tokens in items if category == name) for name, _ in items}


# %% wrong overwrites
def window_breakdown(items):
    return dict(items)


# %% wrong counts_items
def window_breakdown(items):
    return {name: sum(category == name for category, _ in items) for name, _ in items}


# %% hidden
def hidden(rng):
    categories = ["system", "tools", "mcp", "skills", "memory", "dialogue", "files", "output"]
    for kinds in range(1, 9):
        names = rng.sample(categories, kinds)
        yield ([[rng.choice(names), rng.randrange(20, 9000)] for _ in range(kinds + 3)],)
    twice = ["files", rng.randrange(20, 9000)]
    yield ([twice, ["skills", 0], list(twice)],)
