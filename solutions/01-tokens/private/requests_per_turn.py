# %% reference
def requests_per_turn(log):
    counts = []
    for entry in log:
        if entry == "user":
            counts.append(0)
        elif entry == "model":
            counts[-1] += 1
    return counts


# %% alternative
def requests_per_turn(log):
    return [turn.count("model") for turn in " ".join(log).split("user")[1:]]


# %% wrong tools_plus_one
def requests_per_turn(log):
    return [turn.count("tool") + 1 for turn in " ".join(log).split("user")[1:]]


# %% wrong one_each
def requests_per_turn(log):
    return [1] * log.count("user")


# %% wrong last_turn
def requests_per_turn(log):
    return [turn.count("model") for turn in " ".join(log).split("user")[1:-1]]


# %% hidden
def hidden(rng):
    def turn():
        entries = ["user"]
        for _ in range(rng.randrange(5)):
            entries += ["model", *["tool"] * rng.randint(1, 3)]
        return [*entries, "model"]

    for turns in range(1, 7):
        yield ([entry for _ in range(turns) for entry in turn()],)
    yield ([*turn(), "user", *turn(), "user"],)
    yield ([*turn(), "tool", "tool", "model", "tool"],)
