def rows(*counts):
    keys = ("minute", "context", "cache_read")
    return [{"request": n, **dict(zip(keys, row, strict=True))} for n, row in enumerate(counts, 1)]


CASES = [
    (rows((0, 30_000, 0), (1, 50_000, 30_000), (20, 51_000, 0), (21, 52_000, 12_000)), [], 5),
    (rows((0, 165_000, 160_000), (9, 35_000, 20_000), (10, 36_000, 35_000)), [2], 5),
    (rows((0, 100_000, 0), (30, 101_000, 90_000), (35, 102_000, 0)), [], 5),
    (rows((0, 160_000, 150_000), (2, 28_000, 26_000), (40, 29_000, 0), (130, 30_000, 0)), [2], 60),
    (rows((0, 26_000, 0)), [], 5),
    ([], [], 5),
]


# %% stub
def explain_misses(rows, compacted, lifetime):
    raise NotImplementedError  # about 10 lines
