# %% reference
def threshold(size):
    return size > 60


# %% alternative
def threshold(size):
    return size not in range(61)


# %% wrong late
def threshold(size):
    return size > 80


# %% wrong always
def threshold(size):
    return True


# %% hidden
def hidden(rng):
    for _ in range(4):
        yield ([rng.randrange(low, low + 9) for low in (11, 41, 71, 91)],)
