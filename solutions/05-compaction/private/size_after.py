# %% reference
def size_after(startup, summary, files, max_files, max_tokens):
    reloaded = [size for size in files[:max_files] if size <= max_tokens]
    return startup + summary + sum(reloaded)


# %% alternative
def size_after(startup, summary, files, max_files, max_tokens):
    total = startup + summary
    for place, size in enumerate(files):
        if place < max_files and not size > max_tokens:
            total += size
    return total


# %% wrong no_startup
def size_after(startup, summary, files, max_files, max_tokens):
    return summary + sum(size for size in files[:max_files] if size <= max_tokens)


# %% wrong cut_short
def size_after(startup, summary, files, max_files, max_tokens):
    return startup + summary + sum(min(size, max_tokens) for size in files[:max_files])


# %% wrong place_reused
def size_after(startup, summary, files, max_files, max_tokens):
    return startup + summary + sum([size for size in files if size <= max_tokens][:max_files])
