# %% reference
def merge_records(records):
    requests = {}
    for record in records:
        if not record["subagent"]:
            request = requests.setdefault(record["id"], [record["context"], record["output"]])
            request[1] = max(request[1], record["output"])
    return list(requests.values())


# %% alternative
def merge_records(records):
    main = [record for record in records if record["subagent"] is False]
    groups = [[r for r in main if r["id"] == name] for name in dict.fromkeys(r["id"] for r in main)]
    return [(group[0]["context"], max(r["output"] for r in group)) for group in groups]


# %% wrong every_line
def merge_records(records):
    return [[record["context"], record["output"]] for record in records if not record["subagent"]]


# %% wrong first_line
def merge_records(records):
    requests = {}
    for record in records:
        if not record["subagent"]:
            requests.setdefault(record["id"], [record["context"], record["output"]])
    return list(requests.values())


# %% wrong neighbours_only
def merge_records(records):
    requests, last = [], None
    for record in records:
        if record["subagent"]:
            continue
        if record["id"] != last:
            requests.append([record["context"], 0])
        requests[-1][1], last = max(requests[-1][1], record["output"]), record["id"]
    return requests


# %% wrong keeps_subagents
def merge_records(records):
    requests = {}
    for record in records:
        request = requests.setdefault(record["id"], [record["context"], 0])
        request[1] = max(request[1], record["output"])
    return list(requests.values())


# %% hidden
def hidden(rng):
    yield records()
    yield records(("s1", True, rng.randrange(15_000, 20_000), 50))
    for _ in range(12):
        names = [f"m{number}" for number in rng.sample(range(100), 5)]
        sizes = [rng.randrange(20, 160) * 1000 for _ in names]
        sizes[1] = sizes[0]
        lines = [
            (name, name == names[4], size, rng.randrange(900))
            for name, size in zip(names, sizes, strict=True)
            for _ in range(rng.randint(1, 3))
        ]
        rng.shuffle(lines)
        yield records(*lines)
