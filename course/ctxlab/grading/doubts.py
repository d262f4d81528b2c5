"""Lost marks that the student may not have seen coming. The score stays nbgrader's, and the teacher is told."""

import re
from collections.abc import Iterator, Mapping

from ctxlab.grading import code
from ctxlab.grading.execution import Run
from ctxlab.grading.notes import Note, Status, private
from ctxlab.grading.repair import Rebuilt, Step, describe_step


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
        if answer and any(_asked_for_input(run, step) for step in (answer, below[0])):
            cell = describe_step(answer, run.steps)
            yield private(Status.review, f"{name} failed, and {cell} calls input(), which nobody can answer here.")


def _defined_too_late(answer: Step, above: list[Step], below: list[Step]) -> set[str]:
    """Cells that are run out of order work in the student's own session."""
    assert answer.ours
    own_cells = [step for step in below if step.runs and step.ours is None]
    later = {name for step in own_cells for name in code.definitions(step.source)}
    if answer.source == answer.ours.source:
        return later & answer.ours.answer_names
    known = {name for step in above if step.runs for name in code.bindings(step.source)}
    return (later - known) & set(re.findall(r"\w+", answer.source))


def _asked_for_input(run: Run, step: Step) -> bool:
    reply = run.replies.get(step)
    return bool(reply and any(output.get("ename") == "StdinNotImplementedError" for output in reply.outputs))
