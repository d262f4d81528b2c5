CASES = [
    ([80, 80, 80, 80], 30, 100, 2),
    ([40, 40, 40, 40, 40, 40], 30, 100, 2),
    ([120, 120, 10, 120, 120, 10], 30, 100, 2),
    ([10, 60, 70], 30, 100, 1),
    ([], 30, 100, 3),
]


# %% stub
def thrashing_step(steps, floor, threshold, limit):
    raise NotImplementedError  # about 12 lines
