"""From an answer and some cases to an outcome. Shows nothing."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pickle import dumps, loads
from typing import Any

from ctxlab.checks.compare import TOLERANCE, same
from ctxlab.checks.spec import Case, Spec

UNDEFINED: Any = object()


@dataclass(frozen=True)
class Attempt:
    """An answer on one case. `values` fill the placeholders of the misconception's message."""

    case: Case
    result: Any = None
    problem: str | None = None
    error: BaseException | None = None
    misconception: str | None = None
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def behaviour(self) -> tuple[str | None, Any]:
        """What a known wrong answer is recognised by."""
        if self.problem == "error":
            return "error", type(self.error).__name__
        return ("mutation", None) if self.problem == "mutation" else (None, self.result)


@dataclass(frozen=True)
class Outcome:
    """`scored` means that the answer ran throughout and was given a share of the marks for these `results`."""

    problem: str | None
    score: float = 0.0
    misconception: str | None = None
    failure: Attempt | None = None
    failed: int = 0
    total: int = 0
    scored: bool = False
    results: Sequence[Any] = ()


def judge(spec: Spec, answer: Any, cases: Sequence[Case], hidden: bool = False) -> Outcome:
    if answer is UNDEFINED or (spec.kind == "function" and not callable(answer)):
        return Outcome("undefined")
    if spec.kind != "function":
        if not isinstance(answer, str):
            return Outcome("shape")
        if answer.split() in ([], spec.untouched.split()):
            return Outcome("unfinished")
    if spec.kind == "choice":
        return _judge_choice(spec, answer, cases[0].expected if hidden else None)
    try:
        return _judge_attempts(spec, [_assess(spec, attempt(spec, answer, case)) for case in cases])
    except BaseException as error:
        if isinstance(error, Exception):
            return Outcome("shape")
        # An interrupt or a grader's time limit. Its traceback would quote the hidden cases.
        return Outcome("interrupted")


def attempt(spec: Spec, answer: Any, case: Case) -> Attempt:
    args = _copy(case.args)
    try:
        if "run" in spec.rules:
            result = spec.rules["run"](answer, *args, **_copy(case.facts))
        else:
            result = answer(*args) if spec.kind == "function" else answer
    except (Exception, SystemExit) as error:
        return Attempt(case, problem="unfinished" if type(error) is NotImplementedError else "error", error=error)
    return Attempt(case, result, None if args == case.args else "mutation")


def _copy[T](data: T) -> T:
    """For plain data this is several times as fast as `deepcopy`."""
    copied: T = loads(dumps(data))
    return copied


def _judge_choice(spec: Spec, answer: str, right: str | None) -> Outcome:
    letter = unicodedata.normalize("NFKC", answer).strip(" ().").lower()
    if letter not in spec.options:
        return Outcome("shape")
    return Outcome(None, 1.0) if right in (None, letter) else Outcome("wrong", misconception=letter)


def _assess(spec: Spec, tried: Attempt) -> Attempt:
    case = tried.case
    if tried.problem:
        return tried
    if not isinstance(tried.result, spec.rules.get("RETURNS", object)):
        return replace(tried, problem="shape")
    if "judge" not in spec.rules:
        return tried if "score" in spec.rules or same(case.expected, tried.result) else replace(tried, problem="wrong")
    try:
        verdict = spec.rules["judge"](tried.result, *_copy(case.args), **_copy(case.facts))
    except Exception as error:
        return replace(tried, problem="shape", error=error)
    if verdict is None:
        return tried
    misconception, values = verdict if isinstance(verdict, tuple) else (verdict, {})
    return replace(tried, problem="wrong", misconception=misconception, values=values)


def _judge_attempts(spec: Spec, attempts: list[Attempt]) -> Outcome:
    failures = [tried for tried in attempts if tried.problem]
    if failures:
        known = _recognise(attempts)
        failure = next(
            (tried for tried in failures if tried.misconception or known in tried.case.wrong),
            failures[0],
        )
        return Outcome(failure.problem, 0.0, failure.misconception or known, failure, len(failures), len(attempts))
    if "score" not in spec.rules:
        return Outcome(None, 1.0, total=len(attempts))
    cases, results = [tried.case for tried in attempts], [tried.result for tried in attempts]
    verdict = spec.rules["score"](results, [case.expected for case in cases], cases)
    share, misconception = verdict if isinstance(verdict, tuple) else (verdict, None)
    if share >= 1 - TOLERANCE:
        return Outcome(None, 1.0, total=len(attempts), scored=True, results=results)
    share = float(share) if share > 0 else 0.0
    misconception = misconception or _recognise(attempts)
    return Outcome("wrong", share, misconception, total=len(attempts), scored=True, results=results)


def _recognise(attempts: list[Attempt]) -> str | None:
    """The known wrong answer that acts like this one throughout, or else wherever it errs, if that is often."""
    likeliest, most = None, 1
    for name in dict.fromkeys(name for tried in attempts for name in tried.case.wrong):
        telling = [tried for tried in attempts if name in tried.case.wrong]
        if not all(same(tried.case.wrong[name], tried.behaviour) for tried in telling):
            continue
        others = [tried for tried in attempts if name not in tried.case.wrong]
        if all(same((None, tried.case.expected), tried.behaviour) for tried in others):
            return name
        if len(telling) > most:
            likeliest, most = name, len(telling)
    return likeliest
