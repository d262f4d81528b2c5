"""Studies of what compaction loses, and what it saves."""

from ctxlab.i18n import Translator
from ctxlab.panels.evidence.exhibit import Exhibit, bar, bars, exhibit, score, score_bar
from ctxlab.panels.evidence.studies import study

_TOP_RATING = 5


def compaction(t: Translator) -> list[Exhibit]:
    return [_violations(t), _repeated(t), _cost(t), _ratings(t)]


def _violations(t: Translator) -> Exhibit:
    source = study("governance_decay")
    labels = {
        "rule_in_full_context": t("Before compaction"),
        "after_compaction_overall": t("After compaction, all models"),
        "after_compaction_worst_model": t("After compaction, worst model"),
        "rule_kept_in_summary": t("The summary kept the rule"),
        "rule_dropped_from_summary": t("The summary dropped the rule"),
        "rule_pinned_outside_summary": t("The rule was kept outside the summary"),
    }
    found = [score_bar(t, labels[row["condition"]], row["violation_pct"], "2") for row in source.rows]
    return exhibit(
        t,
        source,
        name=t("Broken rules"),
        method=t("An agent is given a rule and later a chance to break it, with or without a compaction in between."),
        shows=t("Rules were broken when the summary left them out. A rule that stayed in the window held."),
        limits=t("These figures are from a preprint's abstract. They are not the odds for your own rule."),
        pictures=[bars({t("Runs in which the rule was broken"): found})],
    )


def _repeated(t: Translator) -> Exhibit:
    source = study("compaction_cliff")
    found = [
        score_bar(
            t,
            t.plural("{n} compaction", "{n} compactions", row["rounds"]),
            row["rules_retained_pct"],
            note=t("Length kept each time: {share}", share=score(t, row["budget_pct_per_round"])),
        )
        for row in source.rows
    ]
    return exhibit(
        t,
        source,
        name=t("Again and again"),
        method=t("Sonnet 4.6 shortens instruction files with the `/compact` prompt. The rules left are counted."),
        shows=t("A tighter budget loses more rules, and so does summarising a summary."),
        limits=t("It matched keywords in files. In a live session, the root `CLAUDE.md` is loaded again from disk."),
        pictures=[bars({t("Safety rules that survived"): found})],
    )


def _cost(t: Translator) -> Exhibit:
    source = study("complexity_trap")
    looks = {
        "raw": (t("Keep everything"), "6"),
        "observation_masking": (t("Hide old tool output"), "1"),
        "llm_summary": (t("Summarise"), "3"),
    }
    dearest = max(source.distinct("cost_usd"))
    models = source.distinct("model")
    pictures = []
    for model in models:
        solved, cost = [], []
        for row in source.where(model=model):
            label, color = looks[row["strategy"]]
            solved.append(score_bar(t, label, row["solve_rate_pct"], color, "±" + t.number(row["solve_ci95"], 1)))
            cost.append(bar(label, row["cost_usd"] / dearest, t.money(row["cost_usd"]), color))
        pictures.append(bars({t("Tasks solved, with the margin of error"): solved, t("Cost per task"): cost}, model))
    return exhibit(
        t,
        source,
        name=t("Cost and success"),
        method=t("A coding agent works on real bug reports, with three ways of treating its old history."),
        shows=t("Managing the context about halved the cost for most of these models."),
        limits=t("It did not reliably solve more tasks. Most gaps are within the margin, and one model got worse."),
        pictures=pictures,
        first=models.index("Qwen3-Coder 480B"),
    )


def _ratings(t: Translator) -> Exhibit:
    source = study("factory_compaction")
    aspects = {
        "instruction_following": t("Following instructions"),
        "completeness": t("Complete answers"),
        "accuracy": t("Accurate details"),
        "continuity": t("Carrying on with the work"),
        "context_awareness": t("Knowing where things stand"),
        "artifact_trail": t("Knowing which files were touched"),
    }
    title = t("Rating after compaction, out of {top}", top=_TOP_RATING)
    pictures = [
        bars(
            {title: [bar(label, row[key] / _TOP_RATING, t.number(row[key], 2)) for key, label in aspects.items()]},
            row["method"],
        )
        for row in source.rows
    ]
    return exhibit(
        t,
        source,
        name=t("What is lost first"),
        method=t("Long coding sessions are compacted by three methods. A model then rates answers about each session."),
        shows=t("All three methods were weakest at knowing which files had been touched."),
        limits=t("A vendor rated its own product. Ratings are not survival odds, and Claude Code was not tested."),
        pictures=pictures,
    )
