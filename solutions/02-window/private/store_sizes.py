# %% reference
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind == "text":
            added = value
        elif kind == "folder":
            added = PER_NAME * len(value)
        elif kind == "command":
            added = PREVIEW if value > CAP else value
        elif kind == "clear":
            window = startup
        window += added
        history += added
    return [window, history]


# %% alternative
def store_sizes(startup, events):
    conversations = [[]]
    for kind, value in events:
        match kind:
            case "clear":
                conversations.append([])
            case "folder":
                conversations[-1] += [PER_NAME for _ in value]
            case "command" if value > CAP:
                conversations[-1].append(PREVIEW)
            case "command" | "text":
                conversations[-1].append(value)
    return startup + sum(conversations[-1]), sum(map(sum, conversations))


# %% wrong folder_contents
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind == "text":
            added = value
        elif kind == "folder":
            added = sum(value)
        elif kind == "command":
            added = PREVIEW if value > CAP else value
        elif kind == "clear":
            window = startup
        window += added
        history += added
    return [window, history]


# %% wrong cut_at_cap
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind == "text":
            added = value
        elif kind == "folder":
            added = PER_NAME * len(value)
        elif kind == "command":
            added = min(value, CAP)
        elif kind == "clear":
            window = startup
        window += added
        history += added
    return [window, history]


# %% wrong edit_enters
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind in ("text", "hand_edit"):
            added = value
        elif kind == "folder":
            added = PER_NAME * len(value)
        elif kind == "command":
            added = PREVIEW if value > CAP else value
        elif kind == "clear":
            window = startup
        window += added
        history += added
    return [window, history]


# %% wrong clear_to_zero
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind == "text":
            added = value
        elif kind == "folder":
            added = PER_NAME * len(value)
        elif kind == "command":
            added = PREVIEW if value > CAP else value
        elif kind == "clear":
            window = 0
        window += added
        history += added
    return [window, history]


# %% wrong clear_erases
def store_sizes(startup, events):
    window, history = startup, 0
    for kind, value in events:
        added = 0
        if kind == "text":
            added = value
        elif kind == "folder":
            added = PER_NAME * len(value)
        elif kind == "command":
            added = PREVIEW if value > CAP else value
        elif kind == "clear":
            window, history = startup, 0
        window += added
        history += added
    return [window, history]


# %% hidden
def hidden(rng):
    def conversation():
        events = [
            ["text", rng.randrange(20, 9000)],
            ["text", rng.randrange(CAP + 1, 2 * CAP)],
            ["folder", [rng.randrange(200, 9000) for _ in range(rng.randint(1, 5))]],
            ["command", rng.randrange(CAP)],
            ["command", rng.choice([CAP + 1, rng.randrange(CAP + 2, 9 * CAP)])],
            ["hand_edit", rng.randrange(200, 9000)],
        ]
        return rng.sample(events, len(events))

    clear = ["clear", None]
    for _ in range(3):
        startup = rng.randrange(15_000, 60_000)
        yield startup, conversation()
        yield startup, [*conversation(), clear]
        yield startup, [*conversation(), clear, *conversation(), clear, *conversation()[:3]]
        yield startup, [["command", CAP], ["command", CAP + 1]]
