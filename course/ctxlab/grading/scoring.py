"""From a run to the notebook that goes into autograded/, and to nbgrader's marks for it."""

import copy
from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode, from_dict
from nbgrader import utils
from nbgrader.preprocessors import IgnorePattern, LimitOutput

from ctxlab.grading import markup
from ctxlab.grading.course import QUIET, Course
from ctxlab.grading.doubts import doubts
from ctxlab.grading.execution import Run
from ctxlab.grading.exercises import Outcome, is_own_test, outcome_of
from ctxlab.grading.master import Master, MasterCell
from ctxlab.grading.notes import Note, Status, private
from ctxlab.grading.outputs import safe_outputs
from ctxlab.grading.repair import Rebuilt, Step
from ctxlab.grading.session import Reply


@dataclass(eq=False)
class Scored:
    master: Master
    language: str
    cells: list[tuple[Step, Any]] = field(default_factory=list)
    scores: dict[str, float | None] = field(default_factory=dict)
    """None awaits the teacher."""
    unanswered: set[str] = field(default_factory=set)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    @property
    def total(self) -> float:
        return sum(score or 0 for score in self.scores.values())

    @property
    def passes_every_test(self) -> bool:
        return all(self.scores[cell.name] == cell.points for cell in self.master.graded if cell.is_test)

    def notebook(self) -> dict[str, Any]:
        cells = [node for _, node in self.cells]
        return {"cells": cells, "metadata": self.master.metadata, "nbformat": 4, "nbformat_minor": 5}


class Scorer:
    def __init__(self, course: Course) -> None:
        self._filters = [kind(config=course.config, log=QUIET) for kind in (IgnorePattern, LimitOutput)]
        self._filters = [step for step in self._filters if step.enabled]

    def score(self, rebuilt: Rebuilt, run: Run) -> Scored:
        scored = Scored(rebuilt.master, rebuilt.language, notes=[*rebuilt.notes, *run.notes])
        count = 0
        for index, step in enumerate(run.steps):
            reply = run.replies.get(step)
            count += reply is not None
            node = self._node(step, index, reply, count)
            scored.cells.append((step, node))
            if (ours := step.ours) and ours.is_answer and step.source == ours.source:
                scored.unanswered.add(ours.name)
            if ours and ours.is_graded:
                cheated = ours.is_test and run.tests_cannot_fail
                scored.scores[ours.name] = 0.0 if cheated else _score(ours, node, scored.notes)
                if reply and (outcome := outcome_of(reply.outputs)):
                    scored.outcomes[ours.name] = outcome
            if step.type == "markdown" and not (ours and step.source == ours.source):
                node.source = markup.inert_markdown(step.source)
        _void_unearned(scored)
        scored.notes += doubts(rebuilt, run, scored.scores)
        return scored

    def _node(self, step: Step, index: int, reply: Reply | None, count: int) -> Any:
        managed = step.ours if step.ours and step.ours.is_managed else None
        node = NotebookNode(
            # The formgrader would put a raw cell into its page as it is.
            cell_type="code" if step.type == "raw" else step.type,
            id=f"cell-{index}",
            metadata=copy.copy(managed.node.metadata) if managed else NotebookNode(),
            source=step.source,
        )
        if node.cell_type == "code":
            test = step.source if step.role == "test" else None
            node.execution_count = count if reply else None
            node.outputs = from_dict(safe_outputs(reply, count, test)) if reply else []
            for step_filter in self._filters if node.outputs else ():
                step_filter.preprocess_cell(node, {}, index)
        elif managed and not managed.is_answer:
            node.update({key: managed.node[key] for key in managed.node.keys() & {"attachments"}})
        elif step.theirs and step.theirs.attachments:
            node.attachments = step.theirs.attachments
        return node


def _score(ours: MasterCell, node: Any, notes: list[Note]) -> float | None:
    if not utils.is_grade(node):
        return None
    # nbgrader stops at the first result, which the student's code could print ahead of the failure.
    if ours.is_test and any(output.output_type == "error" for output in node.outputs):
        return 0.0
    try:
        score: float | None = utils.determine_grade(node)[0]
    except ValueError:
        notes.append(private(Status.review, f"The test {ours.name} gave more points than it is worth."))
        return None
    results = [output.data["text/plain"] for output in node.get("outputs", []) if "execution_count" in output]
    if ours.is_test and results in (["False"], ["np.False_"]):
        notes.append(private(Status.review, f"The test {ours.name} ended in False, which nbgrader counts as a pass."))
    return score


def _void_unearned(scored: Scored) -> None:
    """One of ctxlab's tests earns marks only through its hidden cases, whatever was put in place of the call."""
    unearned = [
        cell.name
        for cell in scored.master.graded
        if scored.scores[cell.name] and is_own_test(cell) and scored.outcomes.get(cell.name, ("",))[0] != "hidden"
    ]
    if unearned:
        scored.scores |= dict.fromkeys(unearned, 0.0)
        message = f"Possible tampering: the hidden cases of {', '.join(unearned)} never ran, so the score there is 0."
        scored.notes.append(private(Status.review, message))
