# %% reference
def toy_tokenizer(text, vocabulary):
    count = 0
    while text:
        longest = ""
        for entry in vocabulary:
            if text.startswith(entry) and len(entry) > len(longest):
                longest = entry
        if longest:
            count += 1
            text = text[len(longest) :]
        else:
            count += len(text[0].encode())
            text = text[1:]
    return count


# %% alternative
def toy_tokenizer(text, vocabulary):
    if not text:
        return 0
    for end in range(len(text), 0, -1):
        if text[:end] in vocabulary:
            return 1 + toy_tokenizer(text[end:], vocabulary)
    return len(text[0].encode()) + toy_tokenizer(text[1:], vocabulary)


# %% wrong first_match
def toy_tokenizer(text, vocabulary):
    if not text:
        return 0
    for entry in vocabulary:
        if text.startswith(entry):
            return 1 + toy_tokenizer(text[len(entry) :], vocabulary)
    return len(text[0].encode()) + toy_tokenizer(text[1:], vocabulary)


# %% wrong one_per_character
def toy_tokenizer(text, vocabulary):
    if not text:
        return 0
    step = max((len(entry) for entry in vocabulary if text.startswith(entry)), default=1)
    return 1 + toy_tokenizer(text[step:], vocabulary)


# %% hidden
def hidden(rng):
    for alphabet in ("abcd", "אבגד", "سلمن", "書店舊新", "aש書📚"):
        a, b, c, d = rng.sample(alphabet, 4)
        yield (a + b + c) * rng.randint(2, 6) + d, [a, a + b + c, a + b]
        yield d + (a + b) * rng.randint(2, 6) + c, [b + a, c, d + a]
        vocabulary = ["".join(rng.choices(alphabet, k=rng.randint(1, 3))) for _ in range(6)]
        yield "".join(rng.choices([*vocabulary, *alphabet], k=12)), vocabulary
    yield "📚" * rng.randint(2, 9), []
