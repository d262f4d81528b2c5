"""An exercise as the build compiled it."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ctxlab import content


@dataclass(frozen=True)
class Case:
    """`wrong` holds what each known wrong answer does here, where that differs from the reference."""

    args: tuple[Any, ...] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    expected: Any = None
    wrong: dict[str, tuple[str | None, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Spec:
    """`rules` is the namespace of the exercise's public code: its `judge`, `run`, `score` and `RETURNS`, if any."""

    key: str
    kind: str
    points: int
    graded: bool
    rules: Mapping[str, Any]
    cases: Sequence[Case]
    parameters: Sequence[str] = ()
    options: Sequence[str] = ()
    untouched: str = ""

    @property
    def name(self) -> str:
        return self.key.partition("/")[2]


def load_spec(key: str, hidden: Sequence[Mapping[str, Any]] | None = None) -> Spec:
    """With the visible cases, unless `hidden` ones are given."""
    # The answer's code has run in this process, and may have edited the cached rules or cues.
    content.read.cache_clear()
    compiled = content.entry(key, "exercises", "exercises")
    if hidden is None:
        return spec_from(key, compiled)
    return replace(spec_from(key, compiled | {"cases": []}), cases=[Case(**case) for case in hidden])


def spec_from(key: str, compiled: Mapping[str, Any]) -> Spec:
    rules: dict[str, Any] = {"__name__": __name__}
    exec(compile(compiled["rules"], f"<rules of {key}>", "exec", dont_inherit=True), rules)
    cases = [Case(**ast.literal_eval(case)) for case in compiled["cases"]]
    return Spec(**{**compiled, "key": key, "rules": rules, "cases": cases})
