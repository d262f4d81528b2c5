CASES = [(100, [10, 20]), (50, []), (10, [8, 8])]


# %% stub
def free_space(window, sizes):
    raise NotImplementedError  # 1 line
