"""Studies of how instructions are given: how many, in how long a file, over how many turns, in which language."""

from statistics import fmean

from ctxlab.i18n import Translator
from ctxlab.panels import charts
from ctxlab.panels.evidence.exhibit import Exhibit, bar, bars, curves, exhibit, score_axis, score_bar
from ctxlab.panels.evidence.studies import study

_TOKENIZERS = ("o200k_base", "cl100k_base", "GPT-2", "LLAMA", "Qwen", "BLOOM")


def instructions(t: Translator) -> list[Exhibit]:
    return [_many(t), _file_size(t)]


def _many(t: Translator) -> Exhibit:
    source = study("ifscale")
    counts = source.distinct("n_instructions")
    models = {
        model: {row["n_instructions"]: row["accuracy_pct"] for row in source.where(model=model)}
        for model in source.distinct("model")
    }
    x = charts.axis(0, counts[-1], t.number, ticks=counts, label=t("Instructions given at once"))
    return exhibit(
        t,
        source,
        name=t("Many instructions"),
        method=t("A model writes a report. Each instruction demands that one particular word appear in it."),
        shows=t("Dozens of instructions were nearly all followed. With the longest list, every model missed many."),
        limits=t("Including a word is easier than following a coding rule, and there was only one request."),
        pictures=[curves(t, x, score_axis(t, t("Instructions followed")), models)],
    )


def _file_size(t: Translator) -> Exhibit:
    source = study("mcmillan_claude_md_size")
    found = [
        score_bar(t, t.plural("{n} line", "{n} lines", row["claude_md_lines"]), row["compliance_pct"])
        for row in source.rows
    ]
    return exhibit(
        t,
        source,
        name=t("A longer file"),
        method=t("One simple rule is placed in `CLAUDE.md` files of different lengths, in real Claude Code sessions."),
        shows=t("The length of the file had no detectable effect: these gaps could be chance."),
        limits=t("It is a preprint about one trivial rule. A long file still costs tokens on every request."),
        pictures=[bars({t("How often the rule was followed"): found})],
    )


def turns(t: Translator) -> list[Exhibit]:
    source = study("laban_multiturn")

    def average(column: str) -> float:
        return fmean(row[column] for row in source.rows)

    found = [
        score_bar(t, t("One complete request"), average("code_full"), "6"),
        score_bar(t, t("In pieces, in one message"), average("code_concat"), "1"),
        score_bar(t, t("In pieces, over several turns"), average("code_sharded"), "2"),
    ]
    return [
        exhibit(
            t,
            source,
            name=t("Piece by piece"),
            method=t("The same requirements reach a model all at once, or a piece at a time during a conversation."),
            shows=t("Models did worse when the task arrived over several turns. A fresh, complete request can help."),
            limits=t("The user was simulated and the tasks were small. No window was close to full."),
            pictures=[bars({t("Score on coding tasks, averaged over the models tested"): found})],
        )
    ]


def languages(t: Translator) -> list[Exhibit]:
    source = study("tokenizer_premiums")
    names = {
        "English": t("English"),
        "Hebrew": t("Hebrew"),
        "Standard Arabic": t("Arabic"),
        "Chinese (Traditional)": t("Traditional Chinese"),
        "Chinese (Simplified)": t("Simplified Chinese"),
    }
    dearest = max(source.distinct("premium_vs_english"))
    pictures = []
    for tokenizer in _TOKENIZERS:
        premiums = {row["language"]: row["premium_vs_english"] for row in source.where(tokenizer=tokenizer)}
        found = [bar(name, premiums[key] / dearest, "×" + t.number(premiums[key], 2)) for key, name in names.items()]
        pictures.append(bars({t("Tokens for the same text, compared with English"): found}, tokenizer))
    return [
        exhibit(
            t,
            source,
            name=t("Tokens by language"),
            method=t("The same sentences are counted in each language. The `o200k_base` counts are this course's own."),
            shows=t("What a language costs depends on the tokenizer at least as much as on the language."),
            limits=t("The sentences are prose, not code, and none of these tokenizers is Claude's."),
            pictures=pictures,
        )
    ]
