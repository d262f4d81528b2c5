CASES = [
    (["goal", "utc", "no-cache", "cents"], ["goal"], ["cents"]),
    (["utc", "goal", "api"], ["goal", "next"], ["style"]),
    (["utc", "goal", "utc"], [], []),
    ([], ["goal"], []),
]


# %% stub
def lost_facts(before, summary, reloaded):
    raise NotImplementedError  # about 3 lines
