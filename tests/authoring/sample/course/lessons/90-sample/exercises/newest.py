CASES = [([5, 6, 7], 2), ([5, 6], 0), ([4], 3)]


# %% stub
def newest(sizes, keep):
    raise NotImplementedError  # 1 line
