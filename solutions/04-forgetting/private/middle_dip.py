# %% reference
def middle_dip(scores):
    return min(scores[0], scores[-1]) - min(scores[1:-1])


# %% alternative
def middle_dip(scores):
    first, *inside, last = scores
    return max(min(first - score, last - score) for score in inside)


# %% wrong spread
def middle_dip(scores):
    return max(scores) - min(scores)


# %% wrong centre_only
def middle_dip(scores):
    return min(scores[0], scores[-1]) - scores[len(scores) // 2]


# %% wrong never_negative
def middle_dip(scores):
    return min(scores[0], scores[-1]) - min(scores)


# %% hidden
def hidden(rng):
    for count in (3, 4, 5, 7, 9):
        low, *rest, high = sorted(rng.sample(range(20, 100), count))
        yield ([high, low, *rest],)
        yield ([*rest, low, high],)
        yield ([low, *rest, high],)
        yield ([high, *rest, low],)
