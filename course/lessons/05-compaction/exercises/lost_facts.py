CASES = [
    (["goal", "tabs", "no-cache", "cents"], ["goal"], ["cents"]),
    (["utc", "goal", "api"], ["goal", "next"], ["style"]),
    (["tabs", "goal", "tabs"], [], []),
    ([], ["goal"], []),
]


# %% stub
def lost_facts(before, summary, reloaded):
    raise NotImplementedError  # about 3 lines
