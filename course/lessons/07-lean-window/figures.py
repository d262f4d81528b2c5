from ctxlab import logs, sim
from ctxlab.logs.known import AGENTS
from ctxlab.panels.budget import levers, measure, simulate
from ctxlab.panels.evidence import study


def figures(t):
    def in_tokens(n):
        return t.plural("{n} token", "{n} tokens", n)

    profile = sim.profile()
    before, after = measure(mcp="deferred"), measure(mcp="deferred", levers=list(levers.LEVERS))
    parts = simulate(mcp="deferred").steps[0].breakdown
    return {
        "window": t.short(profile.window),
        "startup": t.short(before.startup),
        "built_in": t.short(parts["system"] + parts["tools"]),
        "instructions": t.short(parts["memory"]),
        "bloated": in_tokens(logs.sample_audit("bloated").startup_tokens),
        "lean": in_tokens(logs.sample_audit("lean").startup_tokens),
        "advised_lines": AGENTS["advised_lines"],
        "size_study": study("mcmillan_claude_md_size").cite(t),
        "mcp_preloaded": t.short(simulate(mcp="preloaded").steps[0].breakdown["mcp"]),
        "mcp_deferred": t.short(parts["mcp"]),
        "tokens_before": t.short(before.per_request),
        "tokens_after": t.short(after.per_request),
        "bill_before": t.money(before.cost),
        "bill_after": t.money(after.cost),
        "bill_chosen": t.money(measure(mcp="deferred", levers=["skills", "quiet", "specific"]).cost),
        "large": t.short(sim.profile("1m").window),
        "advice_date": profile.date,
    }
