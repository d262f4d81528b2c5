# %% reference
def lost_facts(before, summary, reloaded):
    return sorted(set(before) - set(summary) - set(reloaded))


# %% alternative
def lost_facts(before, summary, reloaded):
    lost = []
    for fact in sorted(before):
        if fact not in summary + reloaded + lost:
            lost.append(fact)
    return lost


# %% wrong forgets_disk
def lost_facts(before, summary, reloaded):
    return sorted(set(before) - set(summary))


# %% wrong any_difference
def lost_facts(before, summary, reloaded):
    return sorted(set(before) ^ set(summary + reloaded))


# %% wrong repeats
def lost_facts(before, summary, reloaded):
    return sorted(fact for fact in before if fact not in summary + reloaded)


# %% hidden
def hidden(rng):
    for _ in range(5):
        a, b, c, d, e, f, g = (f"fact-{n}" for n in rng.sample(range(100, 1000), 7))
        yield rng.sample([a, b, c, d, e, a], 6), [b, f], [c, g]
        yield [c, b, a], [a, b], [b, c]
