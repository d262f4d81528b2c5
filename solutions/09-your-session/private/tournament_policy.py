# %% reference
# The simulator's defaults: a mistake's requests, their tokens and output, a summary's share, a subagent's start-up.
REWORK, REWORK_TOKENS, REWORK_OUTPUT, SUMMARY, HELPER, REPORT = 8, 8_500, 3_200, 0.026, 15_500, 800
# Fitted by least squares to the bills of scenarios 1,000 to 3,499.
FIT = {
    "early": 0.503,
    "early_in_search": 0.663,
    "growth": 1.082,
    "reloaded": 5940,
    "not_reloaded": 0.696,
    "dilution": 0.007,
    "summary_loss": 0.284,
    "automatic_loss": 0.124,
    "note_loss": 0.295,
    "note_output": 890,
    "brief_loss": 0.323,
    "report_loss": 0.32,
    "briefing": 3380,
    "stale": 0.072,
    "stale_by": 8020,
}


def tournament_policy(state):
    s = state
    read, write, output = s["read_price"], s["write_price"], s["output_price"]
    used, startup, facts, files = s["used"], s["startup"], s["facts_needed"], s["file_tokens_needed"]
    first = read if s["cache_warm"] else write
    cold = first - read
    early = FIT["early_in_search"] if s["next_findings"] else FIT["early"]

    def compact(size, price):
        added = SUMMARY * size + FIT["reloaded"]
        return size * price + SUMMARY * size * output + added * (write - read), startup + added

    def work(size, requests, tokens, needs, lost, missing):
        """The bill from a cached window of this size, automatic compactions included."""
        lost += (needs - lost) * FIT["dilution"] * (size + tokens / 2) / 100_000
        searches = 2 * s["files_needed"] * missing / max(1, files)
        steps = requests + REWORK * lost + searches
        growth = FIT["growth"] * tokens + REWORK_TOKENS * lost + missing + 350 * searches
        done = min(1, max(0, s["threshold"] - size) / max(1, growth))
        reading = steps * (size + done * growth * early) * read
        bill = done * (reading + growth * (write - read) + (REWORK_OUTPUT * lost + 240 * searches) * output)
        if done == 1:
            return bill
        price, size = compact(max(size, s["threshold"]), read)
        left, lost = 1 - done, lost + (needs - lost) * FIT["automatic_loss"]
        missing = files * FIT["not_reloaded"] * left**0.5
        return bill + price + work(size, requests * left, tokens * left, needs * left, lost * left, missing)

    def finish(size, lost, missing):
        return work(size, s["requests_ahead"], s["tokens_ahead"], facts + s["next_findings"], lost, missing)

    def rewind():
        dropped = s["rewind_tokens"]
        # The dropped turn may have edited files, whose copies are then stale. A long one is often a dead end.
        stale = FIT["stale"] * min(1, dropped / FIT["stale_by"]) if 0 < dropped < 22_000 else 0
        lost, missing = s["rewind_facts_needed"] + stale * s["files_needed"] / 2, s["rewind_file_tokens_needed"]
        # A window from before a compaction is no longer cached.
        recache = (used - dropped - startup) * (write - first) if dropped < 0 else 0
        return (used - dropped) * cold + recache + finish(used - dropped, lost, missing + stale * files)

    def delegate():
        needs, findings, later = s["next_facts_needed"], s["next_findings"], s["requests_ahead"] - s["next_requests"]
        bill = used * first + FIT["briefing"] * output + HELPER * write
        lost, missing = needs * FIT["brief_loss"], s["next_file_tokens_needed"]
        bill += work(HELPER, s["next_requests"] + 1, s["next_tokens"], needs, lost, missing)
        if later:
            tokens, lost = s["tokens_ahead"] - s["next_tokens"], findings * FIT["report_loss"]
            bill += REPORT * write + work(used + REPORT, later, tokens, facts - needs + findings, lost, 0)
        return bill

    price, size = compact(used, read if s["cache_warm"] else 0.8 * write)
    writing = used * (first + read) + FIT["note_output"] * output + 2_200 * write + startup * read
    bills = {
        "continue": used * cold + finish(used, 0, 0),
        "compact": price + startup * cold + finish(size, facts * FIT["summary_loss"], files * FIT["not_reloaded"]),
        "clear": startup * cold + finish(startup, facts, files),
        "note": writing + finish(startup + 600, facts * FIT["note_loss"], files),
        "rewind": rewind(),
        "delegate": delegate(),
    }
    return min(bills, key=bills.get)


# %% alternative
def tournament_policy(state):
    from types import SimpleNamespace

    s = SimpleNamespace(**state)
    premium = s.write_price - s.read_price
    chill = 0 if s.cache_warm else premium
    opening = s.read_price + chill

    def squeeze(size, price):
        new = 0.026 * size + 5940
        return size * (price + 0.026 * s.output_price) + new * premium, s.startup + new

    def play(total, size, lost=0, missing=0, job=None):
        requests, tokens, needs = job or (s.requests_ahead, s.tokens_ahead, s.facts_needed + s.next_findings)
        while True:
            lost += (needs - lost) * 0.007 * (size + tokens / 2) / 1e5
            finds = 2 * s.files_needed * missing / max(1, s.file_tokens_needed)
            added = 1.082 * tokens + 8500 * lost + missing + 350 * finds
            part = min(1, max(0, s.threshold - size) / max(1, added))
            mean = size + part * added * (0.663 if s.next_findings else 0.503)
            total += part * (requests + 8 * lost + finds) * mean * s.read_price
            total += part * (added * premium + (3200 * lost + 240 * finds) * s.output_price)
            if part == 1:
                return total
            fee, size = squeeze(max(size, s.threshold), s.read_price)
            total, rest = total + fee, 1 - part
            lost = rest * (lost + (needs - lost) * 0.124)
            requests, tokens, needs = rest * requests, rest * tokens, rest * needs
            missing = s.file_tokens_needed * 0.696 * rest**0.5

    facts, files, back = s.facts_needed, s.file_tokens_needed, s.used - s.rewind_tokens
    fee, small = squeeze(s.used, s.read_price if s.cache_warm else 0.8 * s.write_price)
    note = s.used * opening + (s.used + s.startup) * s.read_price + 890 * s.output_price + 2200 * s.write_price
    stale = 0.072 * min(1, s.rewind_tokens / 8020) * (0 < s.rewind_tokens < 22_000)
    undo = back * chill + (back > s.used) * (back - s.startup) * (premium - chill)
    side = s.used * opening + 3380 * s.output_price + 15_500 * s.write_price
    turn = (s.next_requests + 1, s.next_tokens, s.next_facts_needed)
    side = play(side, 15_500, 0.323 * s.next_facts_needed, s.next_file_tokens_needed, turn)
    if s.requests_ahead > s.next_requests:
        needs = facts - s.next_facts_needed + s.next_findings
        after = (s.requests_ahead - s.next_requests, s.tokens_ahead - s.next_tokens, needs)
        side = play(side + 800 * s.write_price, s.used + 800, 0.32 * s.next_findings, 0, after)
    totals = [
        play(s.used * chill, s.used),
        play(fee + s.startup * chill, small, 0.284 * facts, 0.696 * files),
        play(s.startup * chill, s.startup, facts, files),
        play(note, s.startup + 600, 0.295 * facts, files),
        play(
            undo, back, s.rewind_facts_needed + stale * s.files_needed / 2, s.rewind_file_tokens_needed + stale * files
        ),
        side,
    ]
    return ctxlab.sim.MOVES[totals.index(min(totals))]


# %% wrong one_move
def tournament_policy(state):
    return "delegate"


# %% wrong thumb
def tournament_policy(state):
    return "compact" if state["same_task"] else "clear"


# %% wrong forgets
def tournament_policy(state):
    return "clear" if state["used"] > 60_000 else "continue"


# %% wrong never_delegates
def tournament_policy(state):
    return "continue" if state["facts_needed"] else "clear"


# %% hidden
def hidden(rng):
    # Far from any seed that a student will practise on, and too many to search.
    return [case(rng.randrange(2**40, 2**58), short=True) for _ in range(HIDDEN)]
