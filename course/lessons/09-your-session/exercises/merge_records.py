def records(*lines):
    return ([dict(zip(("id", "subagent", "context", "output"), line, strict=True)) for line in lines],)


CASES = [
    records(("m7", False, 26_000, 8), ("m7", False, 26_000, 310), ("m2", False, 27_500, 95)),
    records(("m1", False, 30_000, 120), ("s1", True, 15_000, 60), ("m4", False, 31_000, 40)),
    records(("m5", False, 40_000, 9), ("m3", False, 41_000, 70), ("m5", False, 40_000, 250)),
    records(("m1", False, 52_000, 400), ("m1", False, 52_000, 12), ("m9", False, 52_000, 400)),
    records(),
]


# %% stub
def merge_records(records):
    raise NotImplementedError  # about 7 lines
