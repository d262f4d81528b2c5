# %% reference
def biggest_jump(contexts):
    rises = [contexts[i] - contexts[i - 1] for i in range(1, len(contexts))]
    return rises.index(max(rises)) + 2


# %% alternative
def biggest_jump(contexts):
    return max(range(2, len(contexts) + 1), key=lambda number: contexts[number - 1] - contexts[number - 2])


# %% wrong fullest
def biggest_jump(contexts):
    return contexts.index(max(contexts)) + 1


# %% wrong counts_drops
def biggest_jump(contexts):
    changes = [abs(contexts[i] - contexts[i - 1]) for i in range(1, len(contexts))]
    return changes.index(max(changes)) + 2


# %% wrong one_early
def biggest_jump(contexts):
    rises = [contexts[i] - contexts[i - 1] for i in range(1, len(contexts))]
    return rises.index(max(rises)) + 1
