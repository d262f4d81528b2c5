# %% reference
def log_excerpt(lines, word, radius):
    keep = set()
    for index, line in enumerate(lines):
        if word in line:
            keep.update(range(index - radius, index + radius + 1))
    excerpt = []
    for index, line in enumerate(lines):
        if index in keep:
            excerpt.append(line)
        elif not excerpt or index - 1 in keep:
            excerpt.append("...")
    return excerpt


# %% alternative
def log_excerpt(lines, word, radius):
    from itertools import groupby

    def near(index):
        return any(word in line for line in lines[max(0, index - radius) : index + radius + 1])

    excerpt = []
    for kept, run in groupby(range(len(lines)), near):
        excerpt += [lines[index] for index in run] if kept else ["..."]
    return excerpt


# %% wrong silent
def log_excerpt(lines, word, radius):
    hits = [index for index, line in enumerate(lines) if word in line]
    return [line for index, line in enumerate(lines) if any(abs(index - hit) <= radius for hit in hits)]


# %% wrong marks_every_line
def log_excerpt(lines, word, radius):
    hits = [index for index, line in enumerate(lines) if word in line]
    return [line if any(abs(index - hit) <= radius for hit in hits) else "..." for index, line in enumerate(lines)]


# %% wrong repeats
def log_excerpt(lines, word, radius):
    excerpt, end = [], 0
    for index, line in enumerate(lines):
        if word in line:
            start = max(0, index - radius)
            if start > end:
                excerpt.append("...")
            end = index + radius + 1
            excerpt += lines[start:end]
    return excerpt + ["..."] * (end < len(lines))


# %% wrong one_short
def log_excerpt(lines, word, radius):
    keep = set()
    for index, line in enumerate(lines):
        if word in line:
            keep.update(range(index - radius, index + radius))
    excerpt = []
    for index, line in enumerate(lines):
        if index in keep:
            excerpt.append(line)
        elif not excerpt or index - 1 in keep:
            excerpt.append("...")
    return excerpt


# %% hidden
def hidden(rng):
    def log(length, hits, word):
        return [f"job {rng.randrange(1000)} {word if index in hits else 'ok'}" for index in range(length)]

    for radius in range(4):
        word = rng.choice(["timeout", "locked", "ERROR"])
        first = rng.randint(radius + 2, radius + 5)
        yield log(24, {0, 23}, word), word, radius
        # Excerpts that overlap, that touch, and that leave one line between them.
        for apart in (1, 2 * radius + 1, 2 * radius + 2):
            yield log(24, {first, first + apart}, word), word, radius
    yield ["ok"] * rng.randint(3, 6) + ["locked", "locked", "ok", "ok", "LOCKED"], "locked", 1
    yield log(rng.randint(1, 9), set(), ""), "timeout", 1
