# %% reference
def newest(sizes, keep):
    return sizes[max(0, len(sizes) - keep) :]


# %% alternative
def newest(sizes, keep):
    return tuple(size for age, size in enumerate(sizes) if len(sizes) - age <= keep)


# %% wrong oldest
def newest(sizes, keep):
    return sizes[:keep]


# %% wrong minus_zero
def newest(sizes, keep):
    return sizes[-keep:]


# %% hidden
def hidden(rng):
    for keep in (0, 1, 2, 3, 9):
        yield rng.sample(range(700_000, 800_000), 5), keep
