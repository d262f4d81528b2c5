import runpy
from pathlib import Path

from ctxlab import sim
from ctxlab.panels.evidence import study

FOCUS_BUDGET = runpy.run_path(str(Path(__file__).parent / "exercises/my_focus.py"))["BUDGET"]


def figures(t):
    profile, large, logs = sim.profile("200k"), sim.profile("1m"), sim.calibration()
    drop = sim.run(sim.scenario("lost-rule", t.code)).compactions[0]
    catalogue = sim.scenario("thrashing", t.code)
    decay, cliff, trap = study("governance_decay"), study("compaction_cliff"), study("complexity_trap")
    loss = sim.ASSUMED["summary_loss"]

    def broken(condition):
        return t.percent(decay.value("violation_pct", condition=condition) / 100)

    def retained(rounds):
        return t.percent(cliff.value("rules_retained_pct", rounds=rounds, budget_pct_per_round=50) / 100)

    def task_cost(strategy):
        return t.money(trap.value("cost_usd", model="Qwen3-Coder 480B", strategy=strategy))

    return {
        "date": profile.date,
        "window": t.short(profile.window),
        "threshold": t.short(profile.threshold),
        "large_window": t.short(large.window),
        "large_threshold": t.short(large.threshold),
        "before": t.short(drop.before),
        "after": t.short(drop.after),
        "summary": t.short(drop.summary_tokens),
        "real_low": t.percent(logs["after_compaction"][0]),
        "real_high": t.percent(logs["after_compaction"][1]),
        "logs_date": logs["date"],
        "reload_files": profile.reload_files,
        "reload_tokens": t.short(profile.reload_file_tokens),
        "skill_tokens": t.short(profile.reload_skill_tokens),
        "skills_total": t.short(profile.reload_skills_total),
        "decay": decay.cite(t),
        "broken_kept": broken("rule_kept_in_summary"),
        "broken_dropped": broken("rule_dropped_from_summary"),
        "cliff": cliff.cite(t),
        "after_one": retained(1),
        "after_five": retained(5),
        "trap": trap.cite(t),
        "cost_raw": task_cost("raw"),
        "cost_hidden": task_cost("observation_masking"),
        "cost_summary": task_cost("llm_summary"),
        "catalogue": t.short(max(file.tokens for file in catalogue.project.files)),
        "refills": profile.refills_before_stop,
        "wasted": t.money(sim.run(catalogue).cost),
        "large_bill": t.money(sim.run(catalogue, profile="1m").cost),
        "loss_low": t.percent(loss.low),
        "loss_high": t.percent(loss.high),
        "focus_budget": FOCUS_BUDGET,
    }
