CASES = [
    ({"continue": 3.0, "compact": 2.5, "clear": 2.0}, "continue"),
    ({"continue": 3.0, "compact": 2.5, "clear": 2.0}, "clear"),
    ({"continue": 0.4, "rewind": 0.5, "clear": 1.6}, "rewind"),
    ({"note": 1.2, "delegate": 0.8}, "note"),
]


# %% stub
def move_regret(bills, move):
    raise NotImplementedError  # 2 lines
