CASES = [
    ([("cart", 4, 9), ("search", 12, 7), ("email", 5, None)],),
    ([("fees", 6, 6), ("login", 8, 3)],),
    ([("payments", 2, None), ("cart", 1, 2)],),
    ([],),
]


# %% stub
def needs_recheck(done):
    raise NotImplementedError  # 1 to 3 lines
