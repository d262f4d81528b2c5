CASES = [
    (26000, 4000, [3000, 12000, 500, 800], 3, 5000),
    (26000, 4000, [5000, 5001], 5, 5000),
    (20000, 500, [], 5, 5000),
    (30000, 3000, [100, 200, 300, 400], 2, 5000),
]


# %% stub
def size_after(startup, summary, files, max_files, max_tokens):
    raise NotImplementedError  # 2 or 3 lines
