"""Checks, hints and marks for the exercises."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ctxlab import content, host
from ctxlab.checks import report
from ctxlab.checks.card import Card
from ctxlab.checks.cues import mentions
from ctxlab.checks.judging import UNDEFINED, Outcome, judge
from ctxlab.checks.quiet import builtin_error, errors_as_output, silence
from ctxlab.checks.spec import Spec, load_spec
from ctxlab.errors import CourseError, InputError
from ctxlab.i18n import translator

__all__ = ["NotPassed", "check", "grade", "hint", "mentions"]

_hints_shown: Counter[str] = Counter()


class NotPassed(CourseError):
    """Tells nbgrader that a test cell failed. It has no traceback, which would quote the hidden tests."""


def check(key: str, answer: object = UNDEFINED) -> None:
    """Try an answer on the visible cases. With no `answer`, it is found by name where `check` is called."""
    spec = load_spec(key)
    if answer is UNDEFINED:
        answer = sys._getframe(1).f_globals.get(spec.name, UNDEFINED)
    with errors_as_output():
        outcome = judge(spec, answer, spec.cases)
    _show(report.visible(spec, outcome, _texts(key), translator()), spec, "visible", outcome)
    # A low share on the visible cases may still earn marks on the hidden ones.
    if spec.graded and outcome.problem and not outcome.scored:
        raise _not_passed()


def grade(key: str, cases: Sequence[dict[str, Any]]) -> float:
    """The points that the caller's answer earns on hidden cases, of which nothing is shown."""
    spec = load_spec(key, cases)
    answer = sys._getframe(1).f_globals.get(spec.name, UNDEFINED)
    with silence():
        outcome = judge(spec, answer, spec.cases, hidden=True)
    _show(report.hidden(spec, outcome, _texts(key), translator()), spec, "hidden", outcome)
    if not outcome.score:
        raise _not_passed()
    return round(spec.points * outcome.score, 2)


def hint(key: str, step: int | None = None) -> None:
    """Show one more hint each time, or the first `step` of them."""
    hints = _texts(key)["hints"]
    if step is None:
        _hints_shown[key] += 1
        step = _hints_shown[key]
    if type(step) is not int or step < 1:
        raise InputError("Hints are numbered from 1.")
    card = report.hints(hints, step, translator())
    host.current().html(card.html(), card.text())


def _texts(key: str) -> dict[str, Any]:
    texts: dict[str, Any] = content.entry(key, f"texts.{translator().code}", "exercises")
    return texts


def _not_passed() -> NotPassed:
    t = translator()
    return NotPassed(t("Not passed yet"))


def _show(card: Card, spec: Spec, stage: str, outcome: Outcome) -> None:
    record = {
        "exercise": spec.key,
        "stage": stage,
        "passed": outcome.problem is None,
        "score": outcome.score,
        "misconception": outcome.misconception,
        "problem": outcome.problem,
        "error": builtin_error(type(outcome.failure.error).__name__) if outcome.failure else "",
    }
    host.current().html(card.html(), card.text(), {"ctxlab": record})
