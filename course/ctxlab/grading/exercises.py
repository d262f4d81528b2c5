"""What is known about a test that belongs to one of ctxlab's own exercises."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from ctxlab import content
from ctxlab.errors import InputError
from ctxlab.grading import markup
from ctxlab.grading.master import MasterCell
from ctxlab.grading.notebook import text_of

_KEY = re.compile(r"""ctxlab\.check\(["']([\w/-]+)["']""")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIGURE = re.compile(r"[-$]?[\d.,]{1,9}[%KM]?")


class Outcome(NamedTuple):
    """What a check said about an exercise. It comes from the student's process, so any text can be in it."""

    stage: str
    problem: str
    misconception: str
    error: str
    score: float
    words: str
    """What the check showed, if that was on the visible cases."""


def outcome_of(outputs: list[Any]) -> Outcome | None:
    for output in reversed(outputs):
        metadata = output.get("metadata")
        if isinstance(metadata, dict) and isinstance(record := metadata.get("ctxlab"), dict):
            stage, problem, misconception, error = (text_of(record.get(key))[:80] for key in Outcome._fields[:4])
            score = record["score"] if isinstance(record.get("score"), float) and 0 < record["score"] <= 1 else 0.0
            shown = output.get("data") if stage == "visible" and misconception else None
            words = text_of(shown.get("text/plain"))[:2000] if isinstance(shown, dict) else ""
            return Outcome(stage, problem, misconception, error, score, words)
    return None


def exercise_key(test: str) -> str:
    found = _KEY.search(test)
    return found[1] if found else ""


def exercise_name(cell: MasterCell) -> str:
    return (cell.is_test and exercise_key(cell.released).partition("/")[2]) or cell.name


def is_own_test(cell: MasterCell) -> bool:
    return cell.is_test and bool(exercise_key(cell.released)) and "ctxlab.grade(" in cell.source


@lru_cache(maxsize=1024)
def misconception_message(cell: MasterCell, misconception: str, lang: str, words: str = "") -> Markup | None:
    """`words` is what the check showed, from which the placeholders are filled."""
    key = exercise_key(cell.released)
    try:
        message = content.entry(key, f"texts.{lang}", "exercises")["wrong"].get(misconception)
        public = str(content.entry(key, "exercises", "exercises"))
    except InputError:
        return None
    if not message:
        return None
    values = {}
    pattern = "(.{1,200}?)".join(map(re.escape, _PLACEHOLDER.split(message["text"])[::2]))
    if words and (shown := re.search(f"^{pattern}$", words, re.MULTILINE)):
        for name, value in zip(_PLACEHOLDER.findall(message["text"]), shown.groups(), strict=True):
            # Any other text could be a hidden case that the student's code remembered.
            if _FIGURE.fullmatch(value) or value in public:
                values[name] = Markup("<bdi>{}</bdi>").format(value)
    return markup.clean(_PLACEHOLDER.sub(lambda slot: values.get(slot[1], "…"), message["html"]))
