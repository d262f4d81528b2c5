TABLE = [(4000, 90), (8000, 80), (16000, 60), (32000, None)]
CASES = [
    (TABLE, 10000),
    (TABLE, 16000),
    (TABLE, 20000),
    (TABLE, 150000),
    (TABLE, 1000),
    ([(1000, 90), (2000, None), (5000, 50)], 2000),
    ([(1000, 40), (3000, 0)], 2500),
    ([(1000, 40)], 1000),
    ([], 1000),
]


# %% stub
def score_at(table, length):
    raise NotImplementedError  # about 8 lines
