"""Compiling an exercise: run its reference and its wrong answers, and keep only what they did."""

import ast
import inspect
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ctxlab.authoring.answers import Answers, evaluate, load_answers
from ctxlab.authoring.literals import literal
from ctxlab.authoring.model import Exercise, Lesson
from ctxlab.authoring.percent import blame
from ctxlab.checks.compare import same
from ctxlab.checks.judging import attempt
from ctxlab.checks.spec import Case, Spec, spec_from
from ctxlab.errors import CourseError

MAX_CASE_CHARACTERS = 300_000


@dataclass(frozen=True)
class Compiled:
    """`public` ships in the package. `hidden` is one Python literal per case, for the master."""

    exercise: Exercise
    answers: Answers
    public: dict[str, Any]
    hidden: list[str]

    @property
    def spec(self) -> Spec:
        return spec_from(self.exercise.key, self.public)

    @property
    def hidden_cases(self) -> list[Case]:
        return [Case(**ast.literal_eval(case)) for case in self.hidden]


def compile_exercise(lesson: Lesson, exercise: Exercise, seed: str | None) -> Compiled:
    """With no `seed`, no hidden cases are drawn."""
    answers = load_answers(lesson, exercise)
    public: dict[str, Any] = {"kind": exercise.kind, "points": exercise.points, "graded": exercise.graded}
    if exercise.rules is None:
        right = evaluate(exercise, answers.reference)
        public |= {"rules": "", "cases": [], "options": sorted([right, *answers.wrong])}
        return Compiled(exercise, answers, public, [literal({"expected": right})])

    sections = [section for section in (exercise.given, exercise.rules) if section]
    rules: dict[str, Any] = {"__name__": __name__}
    for section in sections:
        section.run(rules)
    public["rules"] = "\n".join(section.source for section in sections)
    if exercise.kind == "text" and "judge" not in rules and "score" not in rules:
        raise CourseError(f"{exercise.rules.path}: a text answer needs a judge or a score function.")
    inputs = rules.get("CASES", [()] if exercise.kind == "text" else [])
    spec = Spec(exercise.key, exercise.kind, exercise.points, exercise.graded, rules, ())
    with blame(exercise.rules.path):
        stub = evaluate(exercise, exercise.stub)
        if exercise.kind == "text":
            public["untouched"] = stub
        else:
            public["parameters"] = list(inspect.signature(stub).parameters)
        inputs = _plain_cases(inputs)

    with blame(lesson.private_folder / f"{exercise.id}.py"):
        public["cases"] = _record(spec, exercise, answers, inputs)
    compiled = Compiled(exercise, answers, public, public["cases"])
    return compiled if seed is None else draw_hidden(compiled, seed)


def draw_hidden(compiled: Compiled, seed: str) -> Compiled:
    """An exercise with no generator is marked on the cases that it has."""
    exercise, answers = compiled.exercise, compiled.answers
    if answers.hidden is None:
        return compiled
    with blame(answers.hidden.path):
        spec = compiled.spec
        drawn = answers.hidden.run(dict(spec.rules))["hidden"](random.Random(f"{seed}/{exercise.key}"))
        return replace(compiled, hidden=_record(spec, exercise, answers, _plain_cases(drawn)))


def _plain_cases(written: Iterable[Any]) -> list[Case]:
    """The cases as they will be read back, so that the reference sees what a student's answer will."""
    cases = []
    for case in written:
        facts = dict(case) if isinstance(case, dict) else {"args": case}
        args = facts.pop("args", None)
        if not isinstance(args, tuple):
            raise ValueError('a case is a tuple of arguments, such as (log,), or a dict with that tuple as "args"')
        cases.append(Case(*ast.literal_eval(literal((args, facts)))))
    if not cases:
        raise ValueError("there are no cases")
    return cases


def _record(spec: Spec, exercise: Exercise, answers: Answers, cases: list[Case]) -> list[str]:
    reference = evaluate(exercise, answers.reference)
    wrong = {name: evaluate(exercise, source) for name, source in answers.wrong.items()}
    # Where a judge decides, or the result is the answer itself, results are of no use and would give the answer away.
    secret = exercise.kind == "text" and "run" not in spec.rules
    keeps_expected = not secret and ("judge" not in spec.rules or "score" in spec.rules)
    keeps_results = not secret and "judge" not in spec.rules
    lines = []
    for case in cases:
        right = attempt(spec, reference, case)
        if right.problem:
            fault = repr(right.error) if right.error else "it changed its input"
            raise ValueError(f"the reference fails on {case.args!r:.300}: {fault}")
        row: dict[str, Any] = {"args": case.args}
        if case.facts:
            row["facts"] = case.facts
        if keeps_expected:
            row["expected"] = right.result
        behaviours = {name: attempt(spec, answer, case).behaviour for name, answer in wrong.items()}
        telling = {
            name: (problem, result)
            for name, (problem, result) in behaviours.items()
            if problem or (keeps_results and not same(right.result, result))
        }
        lines.append(literal(row | {"wrong": telling} if telling else row))
    if sum(map(len, lines)) > MAX_CASE_CHARACTERS:
        raise ValueError(f"the cases take over {MAX_CASE_CHARACTERS:,} characters; use fewer or smaller ones")
    return lines
