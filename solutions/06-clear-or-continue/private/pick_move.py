# %% reference
def pick_move(state):
    used, startup, read, write = state["used"], state["startup"], state["read_price"], state["write_price"]
    files, facts = state["file_tokens_needed"], state["facts_needed"]
    first = read if state["cache_warm"] else write

    def bill(kept, added, lost):
        later = (kept + added) * read * (state["requests_ahead"] - 1)
        return (kept * first + added * write + later) / 1_000_000 + lost * MISTAKE

    writing = (used * first + NOTE_TOKENS * state["output_price"]) / 1_000_000
    bills = {
        "continue": bill(used, 0, 0),
        "rewind": bill(used - state["rewind_tokens"], state["rewind_file_tokens_needed"], state["rewind_facts_needed"]),
        "clear": bill(startup, files, facts),
        "note": writing + bill(startup, files + NOTE_TOKENS, facts * NOTE_LOSS),
    }
    return min(bills, key=bills.get)


# %% alternative
def pick_move(state):
    s = state
    opening = s["write_price"] if not s["cache_warm"] else s["read_price"]
    rest = s["read_price"] * (s["requests_ahead"] - 1)
    old, new, slip = opening + rest, s["write_price"] + rest, MISTAKE * 1e6
    fresh = s["startup"] * old + s["file_tokens_needed"] * new
    note = s["used"] * opening + NOTE_TOKENS * (s["output_price"] + new)
    back = s["rewind_file_tokens_needed"] * new + s["rewind_facts_needed"] * slip - s["rewind_tokens"] * old
    ranked = [
        (s["used"] * old, 0, "continue"),
        (s["used"] * old + back, 1, "rewind"),
        (fresh + s["facts_needed"] * slip, 2, "clear"),
        (fresh + note + s["facts_needed"] * slip * NOTE_LOSS, 3, "note"),
    ]
    return sorted(ranked)[0][2]


# %% wrong by_label
def pick_move(state):
    return "continue" if state["same_task"] else "clear"


# %% wrong free_note
def pick_move(state):
    used, startup, read, write = state["used"], state["startup"], state["read_price"], state["write_price"]
    files, facts = state["file_tokens_needed"], state["facts_needed"]
    first = read if state["cache_warm"] else write

    def bill(kept, added, lost):
        later = (kept + added) * read * (state["requests_ahead"] - 1)
        return (kept * first + added * write + later) / 1_000_000 + lost * MISTAKE

    bills = {
        "continue": bill(used, 0, 0),
        "rewind": bill(used - state["rewind_tokens"], state["rewind_file_tokens_needed"], state["rewind_facts_needed"]),
        "clear": bill(startup, files, facts),
        "note": bill(startup, files + NOTE_TOKENS, facts * NOTE_LOSS),
    }
    return min(bills, key=bills.get)


# %% wrong always_warm
def pick_move(state):
    used, startup, read, write = state["used"], state["startup"], state["read_price"], state["write_price"]
    files, facts = state["file_tokens_needed"], state["facts_needed"]
    first = read

    def bill(kept, added, lost):
        later = (kept + added) * read * (state["requests_ahead"] - 1)
        return (kept * first + added * write + later) / 1_000_000 + lost * MISTAKE

    writing = (used * first + NOTE_TOKENS * state["output_price"]) / 1_000_000
    bills = {
        "continue": bill(used, 0, 0),
        "rewind": bill(used - state["rewind_tokens"], state["rewind_file_tokens_needed"], state["rewind_facts_needed"]),
        "clear": bill(startup, files, facts),
        "note": writing + bill(startup, files + NOTE_TOKENS, facts * NOTE_LOSS),
    }
    return min(bills, key=bills.get)


# %% wrong free_forgetting
def pick_move(state):
    used, startup, read, write = state["used"], state["startup"], state["read_price"], state["write_price"]
    files, facts = state["file_tokens_needed"], state["facts_needed"]
    first = read if state["cache_warm"] else write

    def bill(kept, added, lost):
        later = (kept + added) * read * (state["requests_ahead"] - 1)
        return (kept * first + added * write + later) / 1_000_000

    writing = (used * first + NOTE_TOKENS * state["output_price"]) / 1_000_000
    bills = {
        "continue": bill(used, 0, 0),
        "rewind": bill(used - state["rewind_tokens"], state["rewind_file_tokens_needed"], state["rewind_facts_needed"]),
        "clear": bill(startup, files, facts),
        "note": writing + bill(startup, files + NOTE_TOKENS, facts * NOTE_LOSS),
    }
    return min(bills, key=bills.get)


# %% hidden
def hidden(rng):
    def size(low, high):
        return rng.randrange(low * 1000, high * 1000, 10) + 1

    for _ in range(2):
        yield state(size(120, 130), 10, 4, size(9, 11), warm=False)
        yield state(size(145, 155), 30, 1, 0, warm=False)
        yield state(size(55, 65), 4, 1, size(7, 9), same_task=False)
        yield state(size(105, 115), 30, 5, size(11, 13), rewind=(size(58, 62), 0, 0))
        yield state(size(140, 160), rng.randint(1, 5), 5, size(9, 11), rewind=(0, 0, 0))
    # Each series walks across the point where one move overtakes another.
    for requests in range(8, 30, 2):
        yield state(size(120, 124), requests, 4, size(9, 11))
        yield state(size(68, 70), requests, 0, size(25, 27), rewind=(size(10, 12), 0, size(7, 8)))
    for thousands in range(122, 133):
        yield state(size(thousands, thousands + 1), 21, 4, 10_000)
    for _ in range(30):
        facts, files = rng.randint(0, 6), size(0, 20)
        rewind = (size(0, 35), rng.randint(0, min(facts, 1)), rng.choice([0, files // 2]))
        prices = rng.choice([(0.2, 5.0, 20.0), (0.1, 2.5, 10.0), (0.5, 6.25, 25.0)])
        yield state(size(60, 160), rng.randint(1, 70), facts, files, rewind, rng.random() < 0.7, facts > 1, prices)
