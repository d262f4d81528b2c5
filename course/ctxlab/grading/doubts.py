"""Lost marks that the student may not have seen coming. The score stays nbgrader's, and the teacher is told."""

import re
import sys
from collections.abc import Iterator, Mapping

from ctxlab.grading import code
from ctxlab.grading.execution import Run
from ctxlab.grading.exercises import outcome_of
from ctxlab.grading.notebook import text_of
from ctxlab.grading.notes import Note, Status, private
from ctxlab.grading.repair import Rebuilt, Step, describe_step

_OUR_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
# How code fails when it uses syntax, a module, a built-in or a method that this Python lacks.
_VERSION_ERRORS = {"SyntaxError", "ImportError", "ModuleNotFoundError", "NameError", "AttributeError"}


def doubts(rebuilt: Rebuilt, run: Run, scores: Mapping[str, float | None]) -> Iterator[Note]:
    failed = {
        index: step.ours.name
        for index, step in enumerate(run.steps)
        if step.ours and step.ours.is_test and (scores[step.ours.name] or 0) < step.ours.points
    }
    if changed := [name for name in failed.values() if name in rebuilt.changed_tasks]:
        message = f"The student was given another version of the assignment, and lost marks on {', '.join(changed)}."
        yield private(Status.review, message)
    for index, name in failed.items():
        above, below = run.steps[:index], run.steps[index:]
        answer = next((step for step in reversed(above) if step.ours and step.ours.is_answer and step.runs), None)
        if answer and (late := _defined_too_late(answer, above, below)):
            yield private(Status.review, f"{name} failed, and {', '.join(sorted(late))} is defined only below it.")
        if answer and any("StdinNotImplementedError" in _errors(run, step) for step in (answer, below[0])):
            cell = describe_step(answer, run.steps)
            yield private(Status.review, f"{name} failed, and {cell} calls input(), which nobody can answer here.")
        own_cells = [step for step in above if step.role == "student" and (step is answer or not step.ours)]
        if errors := _blamed_on_version(rebuilt.python, run, answer, [*own_cells, below[0]]):
            theirs = f"was written in Python {rebuilt.python}" if rebuilt.python else "does not name its Python"
            yield private(
                Status.review,
                f"{name} failed after {', '.join(sorted(errors))} in Python {_OUR_PYTHON}, and the notebook {theirs}. "
                "If the code is right there, mark it by hand or grade again with that version.",
            )


def _defined_too_late(answer: Step, above: list[Step], below: list[Step]) -> set[str]:
    """Cells that are run out of order work in the student's own session."""
    assert answer.ours
    own_cells = [step for step in below if step.runs and step.ours is None]
    later = {name for step in own_cells for name in code.definitions(step.source)}
    if answer.source == answer.ours.source:
        return later & answer.ours.answer_names
    known = {name for step in above if step.runs for name in code.bindings(step.source)}
    return (later - known) & set(re.findall(r"\w+", answer.source))


def _blamed_on_version(python: str, run: Run, answer: Step | None, steps: list[Step]) -> set[str]:
    """Errors that another Python could explain, unless the saved notebook shows the answer failing there alike."""
    if python == _OUR_PYTHON or (answer and answer.theirs and answer.theirs.errors & _errors(run, answer)):
        return set()
    return {error for step in steps for error in _errors(run, step)} & (_VERSION_ERRORS if python else {"SyntaxError"})


def _errors(run: Run, step: Step) -> set[str]:
    """The kinds of error in a cell, and the one that its check caught."""
    outputs = run.replies[step].outputs if step in run.replies else []
    outcome = outcome_of(outputs)
    return {*(text_of(output.get("ename")) for output in outputs), outcome.error if outcome else ""} - {""}
