from functools import cache
from math import ceil

from ctxlab import sim
from ctxlab.panels import game
from ctxlab.panels.evidence import study
from ctxlab.sim.game import SEEDS, TIE, reach

SITUATIONS = 40
PAST = (sim.Prompt(), *[sim.Run("pytest", 2000)] * 45)


@cache
def regrets():
    habits = {move: sim.always(move) for move in sim.MOVES} | {"thumb": sim.rule_of_thumb}
    return sim.regrets(habits, [sim.random_scenario(seed) for seed in range(SITUATIONS)], seeds=8)


def figures(t):
    profile = sim.profile("200k")
    prices = sim.prices(profile.model)
    story = sim.scenario("auth-bug", t.code)
    window, bills = reach(story, ()).window, sim.compare(story)
    constant = [regrets()[move] for move in sim.MOVES]

    compacted = sim.run([*PAST, sim.Compact(), sim.Prompt(), sim.Reply()])
    carried = sim.run([*PAST, sim.Prompt(), sim.Reply()])
    before, after = compacted.compactions[0].before, compacted.compactions[0].after
    outlay = compacted.cost - carried.cost
    saving = prices.cost(cache_read=before - after)

    turns = study("laban_multiturn")
    sharded = [row["all_tasks_sharded_pct_of_full"] / 100 for row in turns.rows]
    together = [row["all_tasks_concat_pct_of_full"] / 100 for row in turns.rows]
    return {
        "auth_used": t.short(window.used),
        "auth_dead": t.short(window.used - window.startup_tokens),
        "auth_continue": t.money(bills["continue"].cost),
        "auth_compact": t.money(bills["compact"].cost),
        "auth_clear": t.money(bills["clear"].cost),
        "situations": SITUATIONS,
        "seeds": SEEDS,
        "tie": t.percent(TIE),
        "regret_low": t.percent(min(constant)),
        "regret_high": t.percent(max(constant)),
        "regret_thumb": t.percent(regrets()["thumb"]),
        "model": prices.title,
        "price_date": prices.date,
        "advice_date": profile.date,
        "rework": sim.Assumptions().rework_requests,
        "loss": t.percent(sim.Assumptions().summary_loss),
        "before": t.short(before),
        "after": t.short(after),
        "outlay": t.money(outlay),
        "saving": t.money(saving, 3),
        "payback": 1 + ceil(outlay / saving),
        "cold_factor": round(prices.rates().write_short / prices.rates().read),
        "small": t.short(profile.window),
        "large": t.short(sim.profile("1m").window),
        "threshold": t.short(profile.threshold),
        "rate": t.money(100, 0),
        "laban": turns.cite(t),
        "sharded": t.percent(sum(sharded) / len(sharded)),
        "together": t.percent(sum(together) / len(together)),
        "commit": t("Commit to this move"),
        "size_chart": t("Tokens sent with each request"),
        "assumptions": t("Assumptions"),
        **{
            f"{name}_label": t(game.INPUTS[name].label)
            for name in ("profile", "hourly_rate", "summary_loss", "note_loss")
        },
    }
