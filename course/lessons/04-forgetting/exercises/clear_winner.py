CASES = [((267, 306), (191, 306)), ((1, 11), (4, 11)), ((2, 11), (11, 11)), ((5, 10), (8, 10)), ((30, 100), (19, 20))]


# %% given
def plausible(right, tries):
    z = 1.96
    centre = (right + z**2 / 2) / (tries + z**2)
    margin = z * (right * (tries - right) / tries + z**2 / 4) ** 0.5 / (tries + z**2)
    return centre - margin, centre + margin


# %% stub
def clear_winner(first, second):
    raise NotImplementedError  # about 7 lines
