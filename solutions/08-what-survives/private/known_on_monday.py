# %% reference
def known_on_monday(places, read_first):
    loaded = ["CLAUDE.md", "MEMORY.md", *read_first]
    return sorted(fact for fact, place in places.items() if place in loaded)


# %% alternative
def known_on_monday(places, read_first):
    known = []
    for fact in sorted(places):
        if places[fact] in read_first or places[fact] in ("CLAUDE.md", "MEMORY.md"):
            known.append(fact)
    return known


# %% wrong every_file
def known_on_monday(places, read_first):
    return sorted(fact for fact, place in places.items() if place != "chat")


# %% wrong startup_only
def known_on_monday(places, read_first):
    return sorted(fact for fact, place in places.items() if place in ("CLAUDE.md", "MEMORY.md"))
