# %% reference
def turns_until_full(window, reserve, used, per_turn):
    room = window - reserve - used
    return max(0, (room - 1) // per_turn)


# %% alternative
def turns_until_full(window, reserve, used, per_turn):
    turns = 0
    while used + per_turn < window - reserve:
        used += per_turn
        turns += 1
    return turns


# %% wrong no_reserve
def turns_until_full(window, reserve, used, per_turn):
    return max(0, (window - used - 1) // per_turn)


# %% wrong on_the_line
def turns_until_full(window, reserve, used, per_turn):
    return max(0, (window - reserve - used) // per_turn)


# %% wrong negative
def turns_until_full(window, reserve, used, per_turn):
    return (window - reserve - used - 1) // per_turn


# %% wrong starts_empty
def turns_until_full(window, reserve, used, per_turn):
    return (window - reserve - 1) // per_turn


# %% hidden
def hidden(rng):
    for window in (200_000, 1_000_000):
        reserve, per_turn = rng.randrange(20_000, 45_000), rng.randrange(900, 9000)
        threshold = window - reserve
        for spare in (0, 1, per_turn - 1):
            yield window, reserve, threshold - rng.randint(2, 15) * per_turn - spare, per_turn
        for used in (rng.randrange(20_000, 60_000), threshold, threshold + per_turn + 1):
            yield window, reserve, used, per_turn
