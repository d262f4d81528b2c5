from ctxlab import sim
from ctxlab.logs.known import AGENTS
from ctxlab.panels.evidence import study

# An illustration of how small risks add up, not a measurement.
OBEYED, CHANCES = 0.99, 100


def figures(t):
    profile, decay, size = sim.profile("200k"), study("governance_decay"), study("mcmillan_claude_md_size")
    compliance = size.distinct("compliance_pct")

    def violations(condition):
        return t.percent(decay.value("violation_pct", condition=condition) / 100)

    return {
        "memory_lines": AGENTS["auto_memory_lines"],
        "memory_kb": profile.auto_memory_characters // 1000,
        "docs_date": profile.date,
        "note_loss": t.percent(sim.Assumptions().note_loss),
        "decay": decay.cite(t),
        "compacted": violations("after_compaction_overall"),
        "pinned": violations("rule_pinned_outside_summary"),
        "mcmillan": size.cite(t),
        "followed_low": t.percent(min(compliance) / 100),
        "followed_high": t.percent(max(compliance) / 100),
        "watch": t("Watch the next step"),
        "again": t("Compact again"),
        "another": t("Try another summary"),
        "obeyed": t.percent(OBEYED),
        "chances": CHANCES,
        "broken": t.percent(1 - OBEYED**CHANCES),
    }
