import runpy
from pathlib import Path

from ctxlab import logs, sim
from ctxlab.logs import what_if
from ctxlab.logs.makeup import makeup
from ctxlab.panels import replay


def figures(t):
    profile, assumed = sim.profile(), sim.Assumptions()
    prices = sim.prices(profile.model)
    full, broken = logs.sample_data("auto-compaction"), logs.sample_data("short-cache")
    parts, peak, cut = full["make_up"], full["peak_context"], full["compactions"][0]
    typed = sum(
        item["tokens"] for item in full["items"] if item["kind"] == "prompt" and item["request"] < cut["request"]
    )
    pause = max(broken["misses"], key=lambda miss: miss["idle_minutes"])
    rates, reread = prices.rates(), replay.INPUTS["reread"]

    trace = logs.sample("short-cache")
    real = what_if.as_logged(trace, profile.model)
    cleared = what_if.restart(trace, makeup(trace), pause["request"] - 1, reread.default, False, profile.model)
    tournament = runpy.run_path(str(Path(__file__).parent / "exercises" / "tournament_policy.py"))
    return {
        "version": full["version"],
        "requests": full["requests"],
        "peak": t.short(peak),
        "typed": t.plural("{n} token", "{n} tokens", typed),
        "startup": t.percent(parts["system"] / peak),
        "fetched": t.percent((parts["files"] + parts["output"]) / peak),
        "unexplained": t.percent(parts["unexplained"] / peak),
        "largest": t.percent(full["largest"][0]["tokens"] / peak),
        "before": cut["pre_tokens"],
        "after": t.short(cut["post_tokens"]),
        "threshold": profile.threshold,
        "edited": cut["named"]["edited"][1],
        "read": cut["named"]["read"][1],
        "commands_named": cut["named"]["command"][0],
        "commands": cut["named"]["command"][1],
        "pause_request": pause["request"],
        "pause_minutes": round(pause["idle_minutes"]),
        "pause_tokens": t.short(pause["tokens"]),
        "pause_cost": t.money(pause["tokens"] * (rates.write_short - rates.read) / 1e6),
        "next_cut": broken["compactions"][0]["request"],
        "reread": t.short(reread.default),
        "saving": t.percent(1 - cleared.cost / real.cost),
        "model": prices.title,
        "price_date": prices.date,
        "visible": tournament["VISIBLE"],
        "hidden": tournament["HIDDEN"],
        "full_marks": t.percent(tournament["FULL_MARKS"]),
        "rework": assumed.rework_requests,
        "loss": t.percent(assumed.report_loss),
        "helper": profile.subagent_startup_tokens,
        "tab_largest": t("Largest items"),
        "tab_advice": t("Advice"),
        "assumptions": t("Assumptions"),
        "unexplained_label": t("Unexplained"),
        "slider": t("Start afresh before request"),
        "reread_label": t(reread.label),
        "sample_label": t(replay.INPUTS["sample"].label),
    }
