# %% reference
def thrashing_step(steps, floor, threshold, limit):
    size, refills, just_compacted = floor, 0, False
    for index, tokens in enumerate(steps):
        size += tokens
        full = size >= threshold
        refills = refills + 1 if full and just_compacted else 0
        if refills == limit:
            return index
        if full:
            size = floor
        just_compacted = full
    return None


# %% alternative
def thrashing_step(steps, floor, threshold, limit):
    added, filled = 0, []
    for index in range(len(steps)):
        added += steps[index]
        if floor + added >= threshold:
            added = 0
            filled.append(index)
            if len(filled) > limit and filled[-limit - 1] == index - limit:
                return index
    return None


# %% wrong every_compaction
def thrashing_step(steps, floor, threshold, limit):
    size, refills = floor, 0
    for index, tokens in enumerate(steps):
        size += tokens
        full = size >= threshold
        refills += full
        if refills == limit:
            return index
        if full:
            size = floor
    return None


# %% wrong never_resets
def thrashing_step(steps, floor, threshold, limit):
    size, refills, just_compacted = floor, 0, False
    for index, tokens in enumerate(steps):
        size += tokens
        full = size >= threshold
        refills += full and just_compacted
        if refills == limit:
            return index
        if full:
            size = floor
        just_compacted = full
    return None


# %% wrong empties
def thrashing_step(steps, floor, threshold, limit):
    size, refills, just_compacted = floor, 0, False
    for index, tokens in enumerate(steps):
        size += tokens
        full = size >= threshold
        refills = refills + 1 if full and just_compacted else 0
        if refills == limit:
            return index
        if full:
            size = 0
        just_compacted = full
    return None


# %% hidden
def hidden(rng):
    for limit in (1, 2, 3):
        floor, room = rng.randrange(20_000, 40_000), rng.randrange(100_000, 140_000)
        calm = [rng.randrange(100, 2000) for _ in range(rng.randrange(1, 7))]
        huge = floor + room
        for steps in (
            [*calm, *[room] * (limit + 2)],
            [room] * (limit + 1),
            [room - 1] * 8,
            [*[huge] * limit, *calm, *[huge] * limit, *calm],
            [*[huge] * limit, *calm, *[huge] * (limit + 1)],
            [*calm, room - sum(calm), *[room] * limit, *calm],
        ):
            yield steps, floor, floor + room, limit
