# %% reference
def clear_winner(first, second):
    first_low, first_high = plausible(*first)
    second_low, second_high = plausible(*second)
    if first_low > second_high:
        return "first"
    if second_low > first_high:
        return "second"
    return "unclear"


# %% alternative
def clear_winner(first, second):
    ranges = {"first": plausible(*first), "second": plausible(*second)}
    lower, upper = sorted(ranges, key=ranges.get)
    return upper if ranges[lower][1] < ranges[upper][0] else "unclear"


# %% wrong higher_rate
def clear_winner(first, second):
    gap = first[0] / first[1] - second[0] / second[1]
    return "first" if gap > 0 else "second" if gap < 0 else "unclear"


# %% wrong one_range
def clear_winner(first, second):
    low, high = plausible(*first)
    rate = second[0] / second[1]
    return "first" if rate < low else "second" if rate > high else "unclear"


# %% wrong one_direction
def clear_winner(first, second):
    return "first" if plausible(*first)[0] > plausible(*second)[1] else "unclear"


# %% hidden
def hidden(rng):
    for _ in range(3):
        many = rng.randrange(40, 90)
        for pair in (
            ((6 * many, 10 * many), (4 * many, 10 * many)),
            ((6 * many, 10 * many), (rng.choice((1, 2)), 5)),
            ((rng.randrange(17, 21), 20), (3 * many, 10 * many)),
            ((rng.randrange(3, 5), 8), (rng.randrange(5, 7), 8)),
        ):
            yield pair
            yield pair[::-1]
    yield (many, many), (many, many)
