"""A question to commit to before the result appears. Every option is explained afterwards."""

from typing import Any

from ctxlab import content
from ctxlab.i18n import N_, Translator
from ctxlab.panels import outline
from ctxlab.panels.inputs import Text, Values

TITLE = N_("Predict first")
SANDBOX = False
INPUTS = {"id": Text("", limit=200, hidden=True)}


def draw(values: Values, t: Translator) -> dict[str, Any]:
    quiz = content.quiz(values["id"], t.code) if values["id"] else _example(t)
    options = [{**option, "mark": t.number(n)} for n, option in enumerate(quiz["options"], 1)]
    words = {
        "reveal": t("Reveal the answer"),
        "choose": t("Choose the answer that you expect. This is not graded."),
        "again": t("Hide the answer"),
        "right": t("Your prediction was right. See why the other options are not."),
        "wrong": t("It turns out otherwise. Read why."),
        "yours": t("Your prediction"),
        "correct": t("Correct"),
    }
    return {
        "outline": outline.of(
            [quiz["question"], *(f"({option['mark']}) {option['text']}" for option in options)],
            rows=[[one["mark"], words["correct"] if one["correct"] else "", one["why"]] for one in options],
            fold=words["reveal"],
        ),
        "question": quiz["question"],
        "options": options,
        "words": words,
    }


def _example(t: Translator) -> dict[str, Any]:
    options = [
        (t("Nothing: it is gone for good"), False, t("`/clear` empties the window, but deletes nothing.")),
        (t("The saved history"), True, t("The session stays on disk, and `/resume` opens it again.")),
        (t("A summary in the window"), False, t("That is what `/compact` leaves. `/clear` writes no summary.")),
    ]
    return {
        "question": t("What is left of a conversation after `/clear`?"),
        "options": [{"text": text, "correct": correct, "why": why} for text, correct, why in options],
    }
