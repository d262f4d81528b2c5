# %% reference
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.strip()]
    earlier, last = lines[:-1], lines[-1:]
    if not failed:
        return "\n".join(last)
    evidence = [line for line in earlier if line.startswith(("E ", "FAILED ", "ERROR ")) or is_location(line)]
    if not evidence:
        return "\n".join(lines[-limit:])
    if len(evidence) >= limit:
        shown = evidence[: limit - 2]
        evidence = [*shown, f"[{len(evidence) - len(shown)} more lines left out]"]
    return "\n".join(evidence + last)


# %% alternative
def quiet_log(log, failed, limit):
    if not log.strip():
        return ""
    *lines, last = filter(str.strip, log.split("\n"))
    kept = [line for line in lines if re.match(r"(E|FAILED|ERROR) ", line) or is_location(line)] or lines[1 - limit :]
    if len(kept) + 1 > limit:
        kept[limit - 2 :] = [f"... +{len(kept) + 2 - limit}"]
    return "".join(line + "\n" for line in kept if failed) + last + "\n"


# %% wrong too_long
def quiet_log(log, failed, limit):
    return "\n".join(line for line in log.splitlines() if "PASSED" not in line)


# %% wrong lost_evidence
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.strip()]
    return "\n".join(lines[-limit:] if failed else lines[-1:])


# %% wrong last_line
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.startswith(("E ", "FAILED ", "ERROR ")) or is_location(line)]
    return "\n".join(lines[:limit])


# %% wrong noisy_pass
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.strip()]
    kept = [line for line in lines[:-1] if line.startswith(("E ", "FAILED ", "ERROR ")) or is_location(line)]
    if len(kept) >= limit:
        kept[limit - 2 :] = [f"[{len(kept) + 2 - limit} more]"]
    return "\n".join(kept + lines[-1:] if kept else lines[-limit:])


# %% wrong hides_crash
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.strip()]
    kept = [line for line in lines[:-1] if line.startswith(("E ", "FAILED ", "ERROR ")) or is_location(line)]
    if len(kept) >= limit:
        kept[limit - 2 :] = [f"[{len(kept) + 2 - limit} more]"]
    return "\n".join(kept + lines[-1:] if failed else lines[-1:])


# %% wrong silent_cut
def quiet_log(log, failed, limit):
    lines = [line for line in log.splitlines() if line.strip()]
    kept = [line for line in lines[:-1] if line.startswith(("E ", "FAILED ", "ERROR ")) or is_location(line)]
    return "\n".join((kept or lines[-limit:-1])[: limit - 1] + lines[-1:] if failed else lines[-1:])


# %% hidden
def hidden(rng):
    def passed():
        return [f"case_{rng.randrange(1000)}" for _ in range(rng.randrange(3, 7))] + ["ERROR_page"]

    def failures(count):
        outcomes = ["FAILED", "ERROR"] * count
        return [(f"fee_{n}", rng.randrange(100, 500), rng.randrange(500, 900), outcomes[n]) for n in range(count)]

    for count, limit in ((0, 3), (0, 20), (1, 3), (1, 4), (1, 30), (2, 6), (2, 7), (3, 10), (3, 5), (4, 9), (5, 4)):
        yield pytest_run(passed(), failures(count), limit)
    for count, limit in ((1, 3), (4, 9), (9, 3), (12, 7)):
        yield crash([f"Worker {n} stopped with signal {rng.randrange(1, 16)}" for n in range(count)], limit)
    last = f"{rng.randrange(2, 99)} passed in 0.2s"
    yield {"args": (f"ERROR    shop: card declined, as expected\n{last}\n  \n", False, 6), "last": last}
    yield {"args": ("\n".join(NO_MODULE), True, 4), "keep": NO_MODULE[:1], "last": NO_MODULE[-1]}
    yield {"args": ("\n", False, 3)}
