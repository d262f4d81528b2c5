# %% reference
def worth_moving(topics, pointer, fetch):
    names = []
    for topic in topics:
        if pointer + topic["needed"] * (topic["tokens"] + fetch) < topic["tokens"]:
            names.append(topic["name"])
    return names


# %% alternative
def worth_moving(topics, pointer, fetch):
    return [one["name"] for one in topics if (1 - one["needed"]) * one["tokens"] > pointer + one["needed"] * fetch]


# %% wrong free_pointer
def worth_moving(topics, pointer, fetch):
    return [one["name"] for one in topics if one["needed"] * (one["tokens"] + fetch + pointer) < one["tokens"]]


# %% wrong free_fetch
def worth_moving(topics, pointer, fetch):
    return [one["name"] for one in topics if pointer + one["needed"] * one["tokens"] < one["tokens"]]


# %% wrong never_read
def worth_moving(topics, pointer, fetch):
    return [one["name"] for one in topics if pointer < one["tokens"]]


# %% hidden
def hidden(rng):
    for _ in range(10):
        pointer, fetch = rng.randrange(10, 40), rng.randrange(100, 400)
        even = 2 * pointer + fetch
        sizes = [(even, 0.5), (even + 1, 0.5), (pointer - 1, 0), (pointer + 1, 0), (rng.randrange(500, 5000), 1)]
        sizes += [(rng.randrange(20, 3000), rng.choice([0.125, 0.25, 0.75])) for _ in range(3)]
        rng.shuffle(sizes)
        yield [topic(f"topic {9 - n}", *size) for n, size in enumerate(sizes)], pointer, fetch
