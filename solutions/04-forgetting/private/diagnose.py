# %% reference
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change" and subject in fresh:
            fresh[subject] = False
        elif kind == "compact":
            fresh = {name: fresh[name] for name in subject if name in fresh}
            fresh["CLAUDE.md"] = True
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% alternative
def diagnose(events):
    def cause(name, earlier):
        changed = False
        for kind, subject in reversed(earlier):
            if (kind, subject) == ("read", name) or (kind, name) == ("compact", "CLAUDE.md"):
                return "stale" if changed else "ignored"
            if kind == "compact" and name not in subject:
                return "absent"
            changed = changed or (kind, subject) == ("change", name)
        if name != "CLAUDE.md":
            return "absent"
        return "stale" if changed else "ignored"

    return [cause(subject, events[:n]) for n, (kind, subject) in enumerate(events) if kind == "mistake"]


# %% wrong history_is_window
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change" and subject in fresh:
            fresh[subject] = False
        elif kind == "compact":
            fresh["CLAUDE.md"] = True
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% wrong summary_refreshes
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change" and subject in fresh:
            fresh[subject] = False
        elif kind == "compact":
            fresh = {name: True for name in subject if name in fresh}
            fresh["CLAUDE.md"] = True
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% wrong instructions_lost
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change" and subject in fresh:
            fresh[subject] = False
        elif kind == "compact":
            fresh = {name: fresh[name] for name in subject if name in fresh}
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% wrong instructions_live
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change" and subject in fresh:
            fresh[subject] = subject == "CLAUDE.md"
        elif kind == "compact":
            fresh = {name: fresh[name] for name in subject if name in fresh}
            fresh["CLAUDE.md"] = True
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% wrong unread_is_stale
def diagnose(events):
    fresh = {"CLAUDE.md": True}
    causes = []
    for kind, subject in events:
        if kind == "read":
            fresh[subject] = True
        elif kind == "change":
            fresh[subject] = False
        elif kind == "compact":
            fresh = {name: fresh[name] for name in subject if name in fresh}
            fresh["CLAUDE.md"] = True
        elif kind == "mistake":
            causes.append("absent" if subject not in fresh else "ignored" if fresh[subject] else "stale")
    return causes


# %% hidden
def hidden(rng):
    for _ in range(2):
        a, b, c = (f"module_{n}.py" for n in rng.sample(range(100, 1000), 3))
        names = (a, b, c, "CLAUDE.md")
        mistakes = [("mistake", name) for name in names]
        changes = [("change", name) for name in names]
        reads = [("read", a), ("read", b)]
        yield ([*reads, *mistakes, *changes, *mistakes, ("read", a), ("read", "CLAUDE.md"), *mistakes],)
        yield ([*reads, *changes, ("compact", [a, c]), *mistakes, ("compact", [b, "CLAUDE.md"]), *mistakes],)
        yield ([*reads, ("compact", [b]), *mistakes, *changes, *changes, ("compact", [b, "CLAUDE.md"]), *mistakes],)
    for _ in range(6):
        kinds = rng.choices(("read", "change", "compact", "mistake"), (4, 2, 1, 3), k=12)
        yield ([(kind, rng.sample(names, 2) if kind == "compact" else rng.choice(names)) for kind in kinds],)
    yield ([],)
