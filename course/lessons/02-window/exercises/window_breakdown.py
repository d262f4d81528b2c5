CASES = [
    ([["system", 3000], ["files", 1300], ["dialogue", 40], ["files", 3300]],),
    ([["output", 200], ["output", 200], ["mcp", 0]],),
    ([],),
]


# %% stub
def window_breakdown(items):
    raise NotImplementedError  # about 4 lines
