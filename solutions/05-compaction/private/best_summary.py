# %% reference
def best_summary(facts, budget):
    drafts = [([], 0, 0)]
    for fact in facts:
        if fact["on_disk"]:
            continue
        name, (tokens, value) = fact["id"], fact["said"]
        ways = [([], 0, 0), ([name], tokens, value)]
        if fact["why"]:
            ways.append(([name, name + ".why"], tokens + fact["why"][0], value + fact["why"][1]))
        drafts = [
            (parts + more, used + size, worth + gain)
            for parts, used, worth in drafts
            for more, size, gain in ways
            if used + size <= budget
        ]
    return max(drafts, key=lambda draft: draft[2])[0]


# %% alternative
def best_summary(facts, budget):
    def search(rest, room):
        if not rest:
            return 0, []
        fact, gained, names = rest[0], 0, []
        options = [search(rest[1:], room)]
        for suffix, part in (("", fact["said"]), (".why", fact["why"])):
            if part is None or part[0] > room:
                break
            room, gained, names = room - part[0], gained + part[1], [*names, fact["id"] + suffix]
            value, others = search(rest[1:], room)
            options.append((gained + value, others + names))
        return max(options)

    return search([fact for fact in facts if not fact["on_disk"]], budget)[1]


# %% wrong not_best
def best_summary(facts, budget):
    chosen = []
    for fact in sorted(facts, key=lambda fact: -fact["said"][1] / fact["said"][0]):
        for name, part in ((fact["id"], fact["said"]), (fact["id"] + ".why", fact["why"])):
            if fact["on_disk"] or not part or part[0] > budget:
                break
            chosen.append(name)
            budget -= part[0]
    return chosen


# %% wrong over_budget
def best_summary(facts, budget):
    return [fact["id"] for fact in facts if not fact["on_disk"]]


# %% wrong on_disk
def best_summary(facts, budget):
    drafts = [([], 0, 0)]
    for fact in facts:
        name, (tokens, value) = fact["id"], fact["said"]
        ways = [([], 0, 0), ([name], tokens, value)]
        if fact["why"]:
            ways.append(([name, name + ".why"], tokens + fact["why"][0], value + fact["why"][1]))
        drafts = [
            (parts + more, used + size, worth + gain)
            for parts, used, worth in drafts
            for more, size, gain in ways
            if used + size <= budget
        ]
    return max(drafts, key=lambda draft: draft[2])[0]


# %% wrong reason_alone
def best_summary(facts, budget):
    drafts = [([], 0, 0)]
    for fact in facts:
        if fact["on_disk"]:
            continue
        name, (tokens, value) = fact["id"], fact["said"]
        ways = [([], 0, 0), ([name], tokens, value)]
        if fact["why"]:
            ways.append(([name, name + ".why"], tokens + fact["why"][0], value + fact["why"][1]))
            ways.append(([name + ".why"], *fact["why"]))
        drafts = [
            (parts + more, used + size, worth + gain)
            for parts, used, worth in drafts
            for more, size, gain in ways
            if used + size <= budget
        ]
    return max(drafts, key=lambda draft: draft[2])[0]


# %% wrong unknown_part
def best_summary(facts, budget):
    return ["why" for fact in facts if fact["why"]]


# %% hidden
def hidden(rng):
    return [{"args": (facts, budget), "best": most_value(facts, budget)} for facts, budget in sessions(rng)]


def most_value(facts, budget):
    def adding(totals, part):
        return {(tokens + part[0], value + part[1]) for tokens, value in totals}

    totals = {(0, 0)}
    for fact in facts:
        if not fact["on_disk"]:
            stated = adding(totals, fact["said"])
            totals |= stated | adding(stated, fact["why"] or (0, 0))
    return max(value for tokens, value in totals if tokens <= budget)


def sessions(rng):
    def fact(said, why=None, on_disk=False):
        return {"id": f"fact-{next(numbers)}", "said": said, "why": why, "on_disk": on_disk}

    def part():
        return rng.randrange(5, 40), rng.randrange(1, 10)

    numbers = iter(rng.sample(range(100, 1000), 200))
    for _ in range(2):
        unit = rng.randrange(3, 9)
        yield [fact((unit, 9), (unit, 9), True), fact((2 * unit, 3)), fact((9 * unit, 9))], 2 * unit
        yield [fact((6 * unit, 9)), fact((5 * unit, 7)), fact((5 * unit, 7))], 10 * unit
        yield [fact((unit, 5)), fact((3 * unit, 2), (unit, 9))], 2 * unit
        yield [fact((unit, 5)), fact((3 * unit, 2), (unit, 9))], 4 * unit
        yield [fact((unit, 1), (1, 1)), fact((1, 1))], unit + 2
        yield [fact((unit, 1), (1, 1))], unit - 1
        yield [fact((4 * unit, 6)), *[fact((unit, 1)) for _ in range(4)]], 4 * unit
    for _ in range(10):
        facts = [fact(part(), part() if n % 3 else None, n == 4) for n in range(rng.randrange(5, 8))]
        yield rng.sample(facts, len(facts)), rng.randrange(50, 130)
    yield [], 50
