# %% reference
def free_space(window, sizes):
    return max(0, window - sum(sizes))


# %% alternative
def free_space(window, sizes):
    for size in sizes:
        window -= min(size, window)
    return window


# %% wrong negative
def free_space(window, sizes):
    return window - sum(sizes)


# %% wrong used
def free_space(window, sizes):
    return sum(sizes)
