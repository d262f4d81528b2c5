CASES = [
    ([["goal"], ["cause"], ["guess"], ["cause"], []], ["goal", "cause"]),
    ([["goal"], [], [], ["cause"]], ["goal", "cause"]),
    ([["goal", "rule"], ["guess"], ["guess"]], ["rule"]),
    ([["goal"], ["guess"]], []),
    ([["goal"], ["guess"]], ["goal", "fee"]),
]


# %% stub
def rewind_depth(turns, needed):
    raise NotImplementedError  # about 7 lines
