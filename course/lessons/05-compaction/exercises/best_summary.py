def _fact(name, said, why=None, on_disk=False):
    return {"id": name, "said": said, "why": why, "on_disk": on_disk}


CASES = [
    {
        "args": ([_fact("goal", (30, 9)), _fact("cache", (20, 6), (20, 7)), _fact("cents", (10, 8), on_disk=True)], 40),
        "best": 13,
    },
    {"args": ([_fact("goal", (30, 9)), _fact("index", (25, 7)), _fact("names", (25, 7))], 50), "best": 14},
    {"args": ([_fact("utc", (10, 5)), _fact("retry", (30, 2), (10, 9))], 20), "best": 5},
    {"args": ([_fact("utc", (10, 3), (40, 1))], 10), "best": 3},
    {"args": ([_fact("goal", (30, 9))], 0), "best": 0},
]
RETURNS = (list, tuple, set)


def judge(result, facts, budget, best):
    parts = {fact["id"]: fact["said"] for fact in facts}
    parts |= {fact["id"] + ".why": fact["why"] for fact in facts if fact["why"]}
    chosen = dict.fromkeys(result)
    for name in chosen:
        if name not in parts:
            return "unknown_part", {"name": str(name)}
        if name.removesuffix(".why") not in chosen:
            return "reason_alone", {"name": name}
    used = sum(parts[name][0] for name in chosen)
    if used > budget:
        return "over_budget", {"used": used, "budget": budget}
    reloaded = {fact["id"] for fact in facts if fact["on_disk"]}
    wasted = [name for name in chosen if name.removesuffix(".why") in reloaded]
    if wasted:
        return "on_disk", {"name": wasted[0]}
    value = sum(parts[name][1] for name in chosen)
    return None if value == best else ("not_best", {"value": value, "best": best})


# %% stub
def best_summary(facts, budget):
    raise NotImplementedError  # about 15 lines
