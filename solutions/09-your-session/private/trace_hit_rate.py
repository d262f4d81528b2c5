# %% reference
def trace_hit_rate(rows):
    read = sum(row["cache_read"] for row in rows)
    sent = sum(row["input"] + row["cache_write"] + row["cache_read"] for row in rows)
    return read / sent if sent else 0


# %% alternative
def trace_hit_rate(rows):
    hit = missed = 0
    for row in rows:
        hit += row["cache_read"]
        missed += row["input"] + row["cache_write"]
    return hit / max(1, hit + missed)


# %% wrong mean_of_shares
def trace_hit_rate(rows):
    shares = [row["cache_read"] / (row["input"] + row["cache_write"] + row["cache_read"]) for row in rows]
    return sum(shares) / len(shares) if shares else 0


# %% wrong counts_output
def trace_hit_rate(rows):
    total = sum(row["input"] + row["cache_write"] + row["cache_read"] + row["output"] for row in rows)
    return sum(row["cache_read"] for row in rows) / total if total else 0


# %% wrong no_writes
def trace_hit_rate(rows):
    total = sum(row["input"] + row["cache_read"] for row in rows)
    return sum(row["cache_read"] for row in rows) / total if total else 0


# %% hidden
def hidden(rng):
    from ctxlab import logs

    yield rows()
    yield rows((0, 0, 0, 0))
    for name in ("auto-compaction", "short-cache", "long-session", "codex") * 3:
        real = logs.sample_data(name)["rows"]
        start = rng.randrange(len(real) - 8)
        yield rows(*((r["input"], r["cache_write"], r["cache_read"], r["output"]) for r in real[start : start + 8]))
