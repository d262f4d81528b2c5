# %% reference
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            is_stale = {}
        elif action == "hand_edit":
            if path in is_stale:
                is_stale[path] = True
        else:
            is_stale[path] = False
    return sorted(path for path in is_stale if is_stale[path])


# %% alternative
def stale_files(events):
    disk, copies = {}, {}
    for time, (action, path) in enumerate(events):
        if action == "hand_edit":
            disk[path] = time
        elif action == "clear":
            copies.clear()
        elif not path.endswith("/"):
            copies[path] = disk.get(path)
    return sorted(path for path, version in copies.items() if version != disk.get(path))


# %% wrong never_read
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            is_stale = {}
        elif action == "hand_edit":
            is_stale[path] = True
        else:
            is_stale[path] = False
    return sorted(path for path in is_stale if is_stale[path])


# %% wrong stays_stale
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            is_stale = {}
        elif action == "hand_edit":
            if path in is_stale:
                is_stale[path] = True
        else:
            is_stale.setdefault(path, False)
    return sorted(path for path in is_stale if is_stale[path])


# %% wrong folder_refreshes
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            is_stale = {}
        elif action == "hand_edit":
            if path in is_stale:
                is_stale[path] = True
        elif path.endswith("/"):
            is_stale.update({file: False for file in is_stale if file.startswith(path)})
        else:
            is_stale[path] = False
    return sorted(path for path in is_stale if is_stale[path])


# %% wrong survives_clear
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            continue
        if action == "hand_edit":
            if path in is_stale:
                is_stale[path] = True
        else:
            is_stale[path] = False
    return sorted(path for path in is_stale if is_stale[path])


# %% wrong unsorted
def stale_files(events):
    is_stale = {}
    for action, path in events:
        if action == "clear":
            is_stale = {}
        elif action == "hand_edit":
            if path in is_stale:
                is_stale[path] = True
        else:
            is_stale[path] = False
    return [path for path in is_stale if is_stale[path]]


# %% hidden
def hidden(rng):
    names = ["banner", "cart", "email", "rates", "receipt", "search", "tax"]
    for _ in range(3):
        a, b, c = sorted(f"shop/{name}.py" for name in rng.sample(names, 3))
        start = [["read", c], ["mention", b], ["read", a], ["hand_edit", c], ["hand_edit", b]]
        yield ([*start, ["hand_edit", a], ["hand_edit", "setup.py"]],)
        yield ([*start, ["read", b], ["mention", "shop/"]],)
        yield ([*start, ["mention", c], ["read", b], ["hand_edit", b], ["hand_edit", b]],)
        yield ([*start, ["clear", ""], ["hand_edit", a], ["read", b], ["hand_edit", b]],)
        actions = ["read", "mention", "hand_edit", "hand_edit"]
        yield ([[rng.choice(actions), rng.choice([a, b, c])] for _ in range(12)],)
