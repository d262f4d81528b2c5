"""Proof that an exercise's grader gives marks to right answers and to no others."""

import ast
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from ctxlab.authoring.answers import evaluate, load_answers
from ctxlab.authoring.cases import Compiled
from ctxlab.authoring.model import Lesson
from ctxlab.authoring.percent import blame
from ctxlab.authoring.texts import with_prefix
from ctxlab.checks.judging import Outcome, attempt, judge
from ctxlab.checks.quiet import silence
from ctxlab.checks.spec import Spec


class Grader:
    """Marks an answer as its test cell does: the visible cases first, then the hidden ones."""

    def __init__(self, compiled: Compiled) -> None:
        self.exercise = compiled.exercise
        self.spec = compiled.spec
        self.hidden_cases = compiled.hidden_cases

    def visible(self, answer: object) -> Outcome:
        with silence():
            return judge(self.spec, answer, self.spec.cases)

    def hidden(self, answer: object) -> Outcome:
        with silence():
            return judge(self.spec, answer, self.hidden_cases, hidden=True)

    def mark(self, source: str) -> Outcome:
        answer = evaluate(self.exercise, source)
        first = self.visible(answer)
        return first if first.problem and not first.scored else self.hidden(answer)

    def faults_in_right_answer(self, label: str, source: str) -> Iterator[str]:
        answer = evaluate(self.exercise, source)
        for stage, outcome in (("visible", self.visible(answer)), ("hidden", self.hidden(answer))):
            if outcome.problem:
                yield f"the {label} does not pass the {stage} cases: {_describe(outcome)}"


def grader_problems(lesson: Lesson, compiled: Compiled, english: Mapping[str, str]) -> list[str]:
    with blame(lesson.private_folder / f"{compiled.exercise.id}.py"):
        return [f"{compiled.exercise.key}: {problem}" for problem in _problems(compiled, english)]


def language_problems(lesson: Lesson, compiled: Compiled, lang: str) -> list[str]:
    """A text answer must pass in every language."""
    exercise = compiled.exercise
    if exercise.kind != "text":
        return []
    reference = load_answers(lesson, exercise, lang).reference
    faults = Grader(compiled).faults_in_right_answer(f"answer in {lang}", reference)
    return [f"{exercise.key}: {fault}" for fault in faults]


def _problems(compiled: Compiled, english: Mapping[str, str]) -> Iterator[str]:
    exercise, answers, grader = compiled.exercise, compiled.answers, Grader(compiled)
    yield from grader.faults_in_right_answer("reference", answers.reference)
    yield from grader.faults_in_right_answer("alternative", answers.alternative)
    if ast.dump(ast.parse(answers.reference)) == ast.dump(ast.parse(answers.alternative)):
        yield "the alternative is the reference again. Write it differently."
    if (untouched := grader.mark(exercise.stub)).problem != "unfinished":
        yield f"the untouched stub must raise NotImplementedError on every case, but: {_describe(untouched)}"

    messages = with_prefix(english, f"{exercise.id}.wrong.")
    for name, source in answers.wrong.items():
        if exercise.rules and name not in messages:
            yield f"write the block '{exercise.id}.wrong.{name}' for that wrong answer."
        # A lesson's own exercise has only its visible cases.
        outcome = grader.mark(source) if exercise.graded else grader.visible(evaluate(exercise, source))
        if outcome.problem is None:
            yield f"the wrong answer '{name}' passes. Add a case that catches it."
        elif outcome.misconception != name:
            yield f"the wrong answer '{name}' does not get its own message: {_describe(outcome)}"
    for name in messages.keys() - answers.wrong.keys():
        yield f"add '# %% wrong {name}', to prove that the block '{exercise.id}.wrong.{name}' can be reached."

    if exercise.kind == "function" and exercise.graded:
        for table in tables_of_visible_cases(grader.spec, evaluate(exercise, answers.reference)):
            if grader.hidden(table).score:
                yield "an answer that returns the visible cases from a table earns marks. Vary the hidden cases."


def tables_of_visible_cases(spec: Spec, reference: Callable[..., Any]) -> list[Callable[..., Any]]:
    """Answers that know the visible cases by heart, and otherwise return nothing or a result that they have seen."""
    seen: dict[str, Any] = {}

    def recording(*args: Any) -> Any:
        key = repr(args)
        seen[key] = reference(*args)
        return deepcopy(seen[key])

    def table(otherwise: Any) -> Callable[..., Any]:
        return lambda *args: deepcopy(seen.get(repr(args), otherwise))

    for case in spec.cases:
        attempt(spec, recording, case)
    guesses = [] if "score" in spec.rules else list({repr(result): result for result in seen.values()}.values())[:5]
    return [table(otherwise) for otherwise in (None, *guesses)]


def _describe(outcome: Outcome) -> str:
    facts = [outcome.problem or "it passes", f"share {outcome.score:.2f}" if outcome.scored else ""]
    if outcome.misconception:
        facts.append(f"taken for '{outcome.misconception}'")
    if failure := outcome.failure:
        facts.append(f"on {failure.case.args!r:.200} it gave {failure.error or failure.result!r:.200}")
        facts.append(str(failure.values or ""))
    return ", ".join(filter(None, facts))
