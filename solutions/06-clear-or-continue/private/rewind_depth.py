# %% reference
def rewind_depth(turns, needed):
    missing = {fact for turn in turns for fact in turn if fact in needed}
    kept = 0
    while missing:
        missing -= set(turns[kept])
        kept += 1
    return len(turns) - kept


# %% alternative
def rewind_depth(turns, needed):
    first_seen = {}
    for number, turn in enumerate(turns, 1):
        for fact in turn:
            first_seen.setdefault(fact, number)
    return len(turns) - max([0, *(first_seen.get(fact, 0) for fact in needed)])


# %% wrong last_mention
def rewind_depth(turns, needed):
    useful = [number for number, turn in enumerate(turns, 1) if set(turn) & set(needed)]
    return len(turns) - max(useful, default=0)


# %% wrong picks_turns
def rewind_depth(turns, needed):
    return sum(not set(turn) & set(needed) for turn in turns)


# %% wrong never_said
def rewind_depth(turns, needed):
    for kept in range(len(turns) + 1):
        if set(needed) <= {fact for turn in turns[:kept] for fact in turn}:
            return len(turns) - kept
    return 0


# %% hidden
def hidden(rng):
    for _ in range(6):
        a, b, c, noise, unsaid = rng.sample(["goal", "rule", "cause", "fee", "port", "guess", "plan", "key"], 5)
        turns = [[a], *[[noise]] * rng.randint(1, 3), [b, c], *[[]] * rng.randint(0, 3), [noise, b], [noise]]
        yield turns, [b, a]
        yield turns, [unsaid, c]
        yield [*turns, [unsaid]], [a, unsaid]
        yield turns, rng.choice([[], [a], [unsaid]])
    yield [], ["goal"]
