# %% reference
def quiet(log):
    return "\n".join(line for line in log.splitlines() if "FAILED" in line)


# %% alternative
def quiet(log):
    lines = log.splitlines()
    return "\n".join([f"{len(lines)} tests", *(line for line in lines if not line.startswith("ok"))])


# %% wrong drops_failure
def quiet(log):
    return log.splitlines()[-1]


# %% wrong too_long
def quiet(log):
    return log


# %% hidden
def hidden(rng):
    for count in (1, 2, 3):
        failures = [f"FAILED case_{rng.randrange(700_000, 800_000)}" for _ in range(count)]
        yield {"args": ("\n".join(["ok first", *failures, "ok last"]),), "failures": failures}
