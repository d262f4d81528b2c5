# %% reference
def carried_tokens(items, compacted, last):
    totals = {}
    for item in items:
        end = min([number for number in compacted if number > item["request"]], default=last + 1)
        totals[item["kind"]] = totals.get(item["kind"], 0) + item["tokens"] * (end - item["request"])
    return totals


# %% alternative
def carried_tokens(items, compacted, last):
    totals, window = {item["kind"]: 0 for item in items}, []
    for number in range(1, last + 1):
        if number in compacted:
            window = []
        window += [item for item in items if item["request"] == number]
        for item in window:
            totals[item["kind"]] += item["tokens"]
    return totals


# %% wrong counted_once
def carried_tokens(items, compacted, last):
    return {item["kind"]: sum(one["tokens"] for one in items if one["kind"] == item["kind"]) for item in items}


# %% wrong never_leaves
def carried_tokens(items, compacted, last):
    totals = {}
    for item in items:
        end = last + 1
        totals[item["kind"]] = totals.get(item["kind"], 0) + item["tokens"] * (end - item["request"])
    return totals


# %% wrong drops_summary
def carried_tokens(items, compacted, last):
    totals = {}
    for item in items:
        end = min([number for number in compacted if number >= item["request"]], default=last + 1)
        totals[item["kind"]] = totals.get(item["kind"], 0) + item["tokens"] * (end - item["request"])
    return totals


# %% hidden
def hidden(rng):
    from ctxlab import logs

    yield [], [], 3
    for _ in range(10):
        last = rng.randint(20, 60)
        compacted = sorted(rng.sample(range(3, last + 1), rng.randint(0, 3)))
        entering = [(rng.randint(1, last), rng.choice(["file", "output", "prompt"])) for _ in range(6)]
        entering += [(1, "prompt"), (last + 1, "reply"), *((number, "summary") for number in compacted)]
        yield items(*((*item, rng.randrange(10, 9000)) for item in sorted(entering))), compacted, last
    for name in ("auto-compaction", "short-cache"):
        trace = logs.sample_data(name)
        real = [(item["request"], item["kind"], item["tokens"]) for item in trace["items"]]
        chosen = sorted({*rng.sample(real, 25), *(item for item in real if item[1] == "summary")})
        yield items(*chosen), [cut["request"] for cut in trace["compactions"]], trace["requests"]
