"""The widget's fixed labels."""

from typing import Any

from ctxlab.i18n import Translator
from ctxlab.panels.compaction.experiment import REQUESTS_BETWEEN, SEEDS


def labels(t: Translator) -> dict[str, Any]:
    return {
        "fates": {
            "kept": t.within("fate of a fact", "Kept"),
            "blurred": t.within("fate of a fact", "Blurred"),
            "lost": t.within("fate of a fact", "Lost"),
            "reloaded": t.within("fate of a fact", "Back from disk"),
        },
        "fate": t("After compaction"),
        "user": t.within("speaker in a story", "Noa"),
        "agent": t.within("speaker in a story", "Agent"),
        "transcript": t("The conversation before compaction"),
        "summary": t("The summary that replaces it"),
        "rest": t("Only the facts are shown. The rest of a summary lists files, code and errors."),
        "empty": t("The summary holds none of the facts."),
        "ask": t("Guess what the summary will do with each fact. A blurred fact survives without its reason."),
        "reveal": t("Compact and reveal"),
        "again": t("Compact again"),
        "rounds": t("Compactions so far"),
        "between": t("Requests of routine work between compactions: {n}", n=REQUESTS_BETWEEN),
        "facts": t("Fact by fact"),
        "guessed": t("Your guess"),
        "save": t("Write it in"),
        "survival": t("Survives whole, over {n} simulated runs", n=SEEDS),
        "matched": t("What your words matched"),
        "reloads": t("What is in the window now"),
        "next": t("Watch the next step"),
        "afterwards": t("The work goes on"),
    }


def kinds(t: Translator) -> dict[str, str]:
    return {
        "goal": t.within("kind of fact", "Goal"),
        "rule": t.within("kind of fact", "Rule"),
        "decision": t.within("kind of fact", "Decision"),
        "rejected": t.within("kind of fact", "Rejected approach"),
        "finding": t.within("kind of fact", "Finding"),
        "next_step": t.within("kind of fact", "Next step"),
    }


def reloads(t: Translator) -> dict[str, str]:
    return {
        "instructions": t("Loaded again from disk"),
        "file": t("Recently changed files, read again"),
        "path": t("Too large, so only the path returns"),
        "skill": t("Skills that were in use"),
        "dropped_rule": t("Path rules, gone until a matching file is touched"),
    }
