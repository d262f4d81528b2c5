from itertools import pairwise

from ctxlab import sim
from ctxlab.panels.window import simulate

LOG = "logs/worker.log"


def figures(t):
    def in_tokens(n):
        return t.plural("{n} token", "{n} tokens", n)

    profile = sim.profile("200k")
    startup = simulate(scenario="empty").steps[0]

    auth = sim.run(sim.scenario("auth-bug", t.code)).steps
    auth = auth[: [step.kind for step in auth].index("decision")]
    typed = sum(now.used - before.used for before, now in pairwise(auth) if now.kind == "prompt")

    steps = sim.run(sim.scenario("giant-log", t.code)).steps
    read = next(step for step in steps if step.label == LOG)
    turn = [step for step in steps if step.turn == read.turn]
    before = steps[steps.index(turn[0]) - 1].used
    return {
        "window": t.short(profile.window),
        "large_window": t.short(sim.profile("1m").window),
        "threshold": t.short(profile.threshold),
        "reserve": t.short(profile.reserve),
        "profile_date": profile.date,
        "logs_date": sim.calibration()["date"],
        "command_cap": profile.command_characters,
        "notice_heeded": t.percent(sim.Assumptions().notice_heeded),
        "startup": t.short(startup.used),
        "startup_share": t.percent(startup.used / profile.window),
        "tools": t.short(startup.breakdown["tools"]),
        "memory": t.short(startup.breakdown["memory"]),
        "auth_size": t.short(auth[-1].used),
        "auth_typed": in_tokens(typed),
        "log_size": t.short(read.full_tokens),
        "log_prompt": in_tokens(turn[0].used - before),
        "log_before": t.short(before),
        "log_after": t.short(turn[-1].used),
        "log_search": t.short(next(step.full_tokens for step in turn if step.label.startswith("rg "))),
    }
