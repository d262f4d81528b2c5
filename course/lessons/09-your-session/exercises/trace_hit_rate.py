def rows(*counts):
    return ([dict(zip(("input", "cache_write", "cache_read", "output"), row, strict=True)) for row in counts],)


CASES = [
    rows((0, 20_000, 0, 300), (100, 19_900, 60_000, 700)),
    rows((3, 8037, 17_842, 441), (1, 1457, 25_879, 196), (1, 3843, 27_336, 780)),
    rows((5000, 0, 15_000, 0)),
    rows(),
]


# %% stub
def trace_hit_rate(rows):
    raise NotImplementedError  # 3 lines
