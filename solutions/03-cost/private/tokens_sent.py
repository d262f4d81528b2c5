# %% reference
def tokens_sent(first, additions):
    window = total = first
    for added in additions:
        window += added
        total += window
    return total


# %% alternative
def tokens_sent(first, additions):
    return sum(first + sum(additions[:n]) for n in range(len(additions) + 1))


# %% wrong only_new
def tokens_sent(first, additions):
    return first + sum(additions)


# %% wrong always_full
def tokens_sent(first, additions):
    return (first + sum(additions)) * (len(additions) + 1)


# %% wrong misses_first
def tokens_sent(first, additions):
    return sum(first + sum(additions[: n + 1]) for n in range(len(additions)))


# %% hidden
def hidden(rng):
    for count in (0, 1, 2, 3, 5, 8, 13, 30):
        yield rng.randrange(10_000, 60_000), [rng.randrange(1, 9_000) for _ in range(count)]
    yield rng.randrange(10_000, 60_000), [0, 700, 700, 0]
