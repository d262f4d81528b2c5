# %% reference
def mask_output(messages, keep):
    results = [n for n, message in enumerate(messages) if message["role"] == "tool"]
    old = results[: max(0, len(results) - keep)]
    masked = []
    for n, message in enumerate(messages):
        if n in old and len(message["text"]) > len(PLACEHOLDER):
            message = {**message, "text": PLACEHOLDER}
        masked.append(message)
    return masked


# %% alternative
def mask_output(messages, keep):
    copies = [dict(message) for message in messages]
    for message in reversed(copies):
        if message["role"] == "tool":
            keep -= 1
            if keep < 0:
                message["text"] = min(message["text"], PLACEHOLDER, key=len)
    return copies


# %% wrong removes
def mask_output(messages, keep):
    results = [n for n, message in enumerate(messages) if message["role"] == "tool"]
    old = results[: max(0, len(results) - keep)]
    return [m for n, m in enumerate(messages) if n not in old or len(m["text"]) <= len(PLACEHOLDER)]


# %% wrong counts_everything
def mask_output(messages, keep):
    old = [n for n, m in enumerate(messages) if m["role"] == "tool" and n < len(messages) - keep]
    old = [n for n in old if len(messages[n]["text"]) > len(PLACEHOLDER)]
    return [{**m, "text": PLACEHOLDER} if n in old else m for n, m in enumerate(messages)]


# %% wrong minus_zero
def mask_output(messages, keep):
    old = [n for n, m in enumerate(messages) if m["role"] == "tool"][:-keep]
    old = [n for n in old if len(messages[n]["text"]) > len(PLACEHOLDER)]
    return [{**m, "text": PLACEHOLDER} if n in old else m for n, m in enumerate(messages)]


# %% wrong grows
def mask_output(messages, keep):
    results = [n for n, message in enumerate(messages) if message["role"] == "tool"]
    old = results[: max(0, len(results) - keep)]
    return [{**m, "text": PLACEHOLDER} if n in old else m for n, m in enumerate(messages)]


# %% hidden
def hidden(rng):
    def message(role, length):
        return {"role": role, "text": "".join(rng.choices("abcdefgh", k=length))}

    for keep in (0, 0, 1, 1, 2, 3, 4, 5, 6, 20):
        early = [message("tool", length) for length in (3, len(PLACEHOLDER), len(PLACEHOLDER) + 1)]
        early += [message("user", 14), message("agent", 12)]
        rng.shuffle(early)
        yield [*early, message("tool", 15), message("agent", 11), message("tool", 2), message("user", 13)], keep
    yield [message("user", 20)], 0
