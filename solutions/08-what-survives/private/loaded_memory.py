# %% reference
def loaded_memory(lines, max_lines, max_bytes):
    loaded, size = [], 0
    for line in lines[:max_lines]:
        size += len(line.encode("utf-8")) + 1
        if size > max_bytes:
            break
        loaded.append(line)
    return loaded


# %% alternative
def loaded_memory(lines, max_lines, max_bytes):
    kept = lines[:max_lines]
    while len("".join(line + "\n" for line in kept).encode()) > max_bytes:
        kept = kept[:-1]
    return kept


# %% wrong characters
def loaded_memory(lines, max_lines, max_bytes):
    loaded, size = [], 0
    for line in lines[:max_lines]:
        size += len(line) + 1
        if size > max_bytes:
            break
        loaded.append(line)
    return loaded


# %% wrong no_newline
def loaded_memory(lines, max_lines, max_bytes):
    loaded, size = [], 0
    for line in lines[:max_lines]:
        size += len(line.encode("utf-8"))
        if size > max_bytes:
            break
        loaded.append(line)
    return loaded


# %% wrong skips
def loaded_memory(lines, max_lines, max_bytes):
    loaded, size = [], 0
    for line in lines[:max_lines]:
        if size + len(line.encode("utf-8")) + 1 <= max_bytes:
            size += len(line.encode("utf-8")) + 1
            loaded.append(line)
    return loaded


# %% wrong one_limit
def loaded_memory(lines, max_lines, max_bytes):
    loaded, size = [], 0
    for line in lines:
        size += len(line.encode("utf-8")) + 1
        if size > max_bytes:
            break
        loaded.append(line)
    return loaded


# %% hidden
def hidden(rng):
    def note(word):
        return " ".join([word] * rng.randint(2, 4))

    def size(lines):
        return sum(len(line.encode()) + 1 for line in lines)

    for word in ("cart", "עגלה", "سلة", "購物車"):
        lines = [note(word), "", note("port"), note(word), note(word) * 3, "uv", note("test")]
        yield lines, 9, size(lines[:4])
        yield lines, 9, size(lines[:4]) - 1
        yield lines, 9, size(lines[:4]) + 4
        yield lines, rng.randint(1, 6), size(lines)
    yield [note("stock")], 3, 2
