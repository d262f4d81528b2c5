CASES = [(20, 80, [100, 200]), (50, 150, [300, 0, 500]), (10, 0, [30]), (20, 80, [])]


# %% stub
def rule_shares(rules, other, steps):
    raise NotImplementedError  # about 6 lines
