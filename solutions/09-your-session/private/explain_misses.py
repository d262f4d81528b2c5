# %% reference
from itertools import pairwise


def explain_misses(rows, compacted, lifetime):
    causes = {}
    for before, row in pairwise(rows):
        if row["cache_read"] < 0.9 * min(before["context"], row["context"]):
            if row["request"] in compacted:
                causes[row["request"]] = "compaction"
            elif row["minute"] - before["minute"] > lifetime:
                causes[row["request"]] = "expired"
            else:
                causes[row["request"]] = "unknown"
    return causes


# %% alternative
def explain_misses(rows, compacted, lifetime):
    def missed(i):
        return all(10 * rows[i]["cache_read"] < 9 * rows[j]["context"] for j in (i - 1, i))

    def cause(i):
        late = rows[i]["minute"] > rows[i - 1]["minute"] + lifetime
        return "compaction" if rows[i]["request"] in compacted else "expired" if late else "unknown"

    return {rows[i]["request"]: cause(i) for i in range(1, len(rows)) if missed(i)}


# %% wrong own_size
from itertools import pairwise


def explain_misses(rows, compacted, lifetime):
    causes = {}
    for before, row in pairwise(rows):
        if row["cache_read"] < 0.9 * row["context"]:
            if row["request"] in compacted:
                causes[row["request"]] = "compaction"
            elif row["minute"] - before["minute"] > lifetime:
                causes[row["request"]] = "expired"
            else:
                causes[row["request"]] = "unknown"
    return causes


# %% wrong since_start
from itertools import pairwise


def explain_misses(rows, compacted, lifetime):
    causes = {}
    for before, row in pairwise(rows):
        if row["cache_read"] < 0.9 * min(before["context"], row["context"]):
            if row["request"] in compacted:
                causes[row["request"]] = "compaction"
            elif row["minute"] > lifetime:
                causes[row["request"]] = "expired"
            else:
                causes[row["request"]] = "unknown"
    return causes


# %% wrong by_clock
from itertools import pairwise


def explain_misses(rows, compacted, lifetime):
    causes = {}
    for before, row in pairwise(rows):
        if row["request"] in compacted or row["minute"] - before["minute"] > lifetime:
            if row["request"] in compacted:
                causes[row["request"]] = "compaction"
            elif row["minute"] - before["minute"] > lifetime:
                causes[row["request"]] = "expired"
            else:
                causes[row["request"]] = "unknown"
    return causes


# %% hidden
def hidden(rng):
    from ctxlab import logs

    start = rng.randrange(10, 50)
    yield [], [], 5
    for read in (89_999, 90_000, 90_001):
        for gap in (4, 5, 6):
            yield rows((start, 100_000, 0), (start + gap, rng.randrange(120_000, 140_000), read)), [], 5
    for read in (rng.randrange(20_000), 39_000):
        yield rows((start, 165_000, 0), (start + 70, 40_000, read), (start + 100, 41_000, 0)), [2], 60
    for name, lifetime in (("auto-compaction", 60), ("short-cache", 5), ("long-session", 60)):
        trace = logs.sample_data(name)
        real = [{key: row[key] for key in ("request", "minute", "context", "cache_read")} for row in trace["rows"]]
        for miss in trace["misses"]:
            near = real[miss["request"] - rng.randint(2, 6) : miss["request"] + rng.randint(0, 4)]
            yield near, [cut["request"] for cut in trace["compactions"]], lifetime
