# %% reference
from itertools import pairwise


def score_at(table, length):
    measured = [(size, score) for size, score in table if score is not None]
    for size, score in measured:
        if size == length:
            return score
    for (left, before), (right, after) in pairwise(measured):
        if left < length < right:
            return before + (after - before) * (length - left) / (right - left)
    return None


# %% alternative
def score_at(table, length):
    below = [row for row in table if row[1] is not None and row[0] <= length]
    above = [row for row in table if row[1] is not None and row[0] >= length]
    if not below or not above:
        return None
    (left, before), (right, after) = below[-1], above[0]
    weight = (length - left) / (right - left) if right > left else 0
    return before * (1 - weight) + after * weight


# %% wrong beyond_the_study
def score_at(table, length):
    measured = [row for row in table if row[1] is not None]
    if not measured:
        return None
    left, before = max((row for row in measured if row[0] <= length), default=measured[0])
    right, after = min((row for row in measured if row[0] >= length), default=measured[-1])
    return before if left == right else before + (after - before) * (length - left) / (right - left)


# %% wrong missing_is_zero
def score_at(table, length):
    below = [(size, score or 0) for size, score in table if size <= length]
    above = [(size, score or 0) for size, score in table if size >= length]
    if not below or not above:
        return None
    (left, before), (right, after) = below[-1], above[0]
    return before if left == right else before + (after - before) * (length - left) / (right - left)


# %% wrong zero_is_missing
def score_at(table, length):
    below = [(size, score) for size, score in table if score and size <= length]
    above = [(size, score) for size, score in table if score and size >= length]
    if not below or not above:
        return None
    (left, before), (right, after) = below[-1], above[0]
    return before if left == right else before + (after - before) * (length - left) / (right - left)


# %% hidden
def hidden(rng):
    for _ in range(2):
        a, b, c, d, e = sorted(rng.sample(range(2000, 200_000, 1000), 5))
        first, third = rng.sample(range(30, 100), 2)
        table = [(a, first), (b, None), (c, third), (d, 0), (e, None)]
        for length in (a - 1, a, a + rng.randrange(1, 1000), b, c, d - rng.randrange(1, 1000), d, d + 1, e, 2 * e):
            yield table, length
    yield [(a, None), (b, first)], b
    yield [(a, None)], a
