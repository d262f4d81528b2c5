# %% reference
def needs_recheck(done):
    return [name for name, edited, tested in done if tested is None or tested < edited]


# %% alternative
def needs_recheck(done):
    names = []
    for name, edited, tested in done:
        if tested is not None and tested >= edited:
            continue
        names.append(name)
    return names


# %% wrong passed_once
def needs_recheck(done):
    return [name for name, edited, tested in done if tested is None]


# %% wrong never_tested
def needs_recheck(done):
    return [name for name, edited, tested in done if tested is not None and tested < edited]


# %% wrong same_turn
def needs_recheck(done):
    return [name for name, edited, tested in done if tested is None or tested <= edited]


# %% hidden
def hidden(rng):
    for _ in range(10):
        names = rng.sample(["cart", "search", "email", "fees", "login", "payments", "stock", "reviews"], 6)
        done = []
        for name, gap in zip(names, [None, 0, -1, 1, rng.randint(-9, -2), rng.randint(2, 9)], strict=True):
            edited = rng.randint(10, 60)
            done.append((name, edited, None if gap is None else edited + gap))
        rng.shuffle(done)
        yield (done,)
