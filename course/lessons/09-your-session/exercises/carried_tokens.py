def items(*entries):
    return [dict(zip(("request", "kind", "tokens"), entry, strict=True)) for entry in entries]


CASES = [
    (items((2, "file", 1000), (5, "output", 2000), (6, "summary", 500)), [6], 8),
    (items((1, "prompt", 40), (2, "file", 3000), (4, "file", 1000), (5, "reply", 200)), [], 4),
    (items((1, "file", 100), (3, "summary", 10), (4, "output", 1000), (7, "summary", 20)), [3, 7], 7),
    ([], [], 1),
]


# %% stub
def carried_tokens(items, compacted, last):
    raise NotImplementedError  # about 6 lines
