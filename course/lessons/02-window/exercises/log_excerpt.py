CASES = [
    (["boot", "job 1", "backup", "job 2 timeout", "retry", "job 3", "job 4"], "timeout", 1),
    (["timeout 1", "wait", "timeout 2", "ok", "done"], "timeout", 1),
    (["ok", "timeout", "ok", "ok", "TIMEOUT", "timeout"], "timeout", 0),
    (["ok", "ok", "timeout", "ok"], "timeout", 5),
    (["boot", "done"], "timeout", 2),
    ([], "timeout", 2),
]


# %% stub
def log_excerpt(lines, word, radius):
    raise NotImplementedError  # about 12 lines
