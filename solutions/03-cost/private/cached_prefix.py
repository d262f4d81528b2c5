# %% reference
def cached_prefix(previous, current):
    read = 0
    for old, new in zip(previous, current, strict=False):
        if old != new:
            break
        read += new[1]
    total = sum(tokens for text, tokens in current)
    return [read, total - read]


# %% alternative
def cached_prefix(previous, current):
    shared = max(n for n in range(len(current) + 1) if previous[:n] == current[:n])
    return [sum(block[1] for block in part) for part in (current[:shared], current[shared:])]


# %% wrong seen_anywhere
def cached_prefix(previous, current):
    read = sum(block[1] for block in current if block in previous)
    return [read, sum(block[1] for block in current) - read]


# %% wrong all_or_nothing
def cached_prefix(previous, current):
    read = sum(block[1] for block in previous) if current[: len(previous)] == previous else 0
    return [read, sum(block[1] for block in current) - read]


# %% wrong sizes_only
def cached_prefix(previous, current):
    read = 0
    for old, new in zip(previous, current, strict=False):
        if old[1] != new[1]:
            break
        read += new[1]
    return [read, sum(block[1] for block in current) - read]


# %% hidden
def hidden(rng):
    for _ in range(3):
        blocks = [[f"block {n}", rng.randrange(10, 9_000)] for n in range(rng.randrange(4, 7))]
        at = rng.randrange(1, len(blocks) - 1)
        yield blocks, [*blocks, blocks[0]]
        yield blocks, blocks[:at]
        yield blocks, [*blocks[:at], [rng.choice(["altered", "edited"]), blocks[at][1]], *blocks[at + 1 :]]
        yield blocks, [*blocks[:at], ["a new tool", 40], *blocks[at:]]
        yield blocks, [["today", 5], *blocks]
    yield [], blocks
    yield blocks, []
