CASES = [([76, 57, 54, 55, 63],), ([60, 56, 57, 57, 60],), ([69, 57, 55, 52, 55],), ([70, 65, 60],)]


# %% stub
def middle_dip(scores):
    raise NotImplementedError  # 1 to 3 lines
