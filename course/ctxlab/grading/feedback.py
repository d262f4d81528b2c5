"""One student's feedback page.

Code that has been called by a hidden test can repeat it, at once or in any later cell. So from the first hidden test
on, the page shows nothing that a run printed: only marks, a line of released code, and words of our own.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from ctxlab.checks.quiet import builtin_error
from ctxlab.grading import markup
from ctxlab.grading.exercises import Outcome, exercise_name, misconception_message
from ctxlab.grading.master import Assignment, MasterCell
from ctxlab.grading.notebook import IMAGE_TYPES
from ctxlab.grading.pages import template
from ctxlab.grading.repair import Step
from ctxlab.grading.result import Mark, Result
from ctxlab.grading.scoring import Scored
from ctxlab.i18n import Translator, translator

_LINE = re.compile(r"Cell In\[\d+\], line (\d+)")


@dataclass
class Block:
    """A cell as the page shows it."""

    kind: str
    body: str
    name: str = ""
    cell: MasterCell | None = None
    mark: Mark | None = None
    tone: str = ""
    verdict: str = ""
    error: str = ""
    line: str = ""
    misconception: Markup | None = None
    comment: Markup | None = None
    outputs: list[tuple[str, str]] = field(default_factory=list)


def feedback_page(assignment: Assignment, result: Result) -> str:
    t = translator(result.language)
    notebooks = {scored.master.name: _blocks(assignment, result, scored, t) for scored in result.notebooks}
    return template("feedback.html").render(
        t=t,
        assignment=assignment,
        result=result,
        notebooks=notebooks,
        notes=list(dict.fromkeys(note.text(t) for note in result.notes if note.for_student)),
        under_review=result.status.name == "review",
        has_hidden_tests=any(cell.is_test and cell.has_hidden_part for _, cell in assignment.graded_cells()),
    )


def _blocks(assignment: Assignment, result: Result, scored: Scored, t: Translator) -> list[Block]:
    blocks = []
    after_hidden = answer_failed = False
    for step, node in scored.cells:
        ours = step.ours if step.ours and step.ours.is_managed else None
        after_hidden |= bool(ours and ours.type == "code" and ours.has_hidden_part and not ours.is_answer)
        block = _block(step, ours)
        outputs = node.get("outputs", [])
        error = next((output for output in outputs if output.output_type == "error"), None)
        outcome = scored.outcomes.get(ours.name) if ours else None
        if ours and ours.is_answer:
            answer_failed = error is not None
        elif outcome and outcome.problem == "undefined" and answer_failed:
            outcome = outcome._replace(problem="error")
        if not (after_hidden or outcome):
            block.outputs = [_output(output) for output in outputs]
        elif error and not outcome:
            block.error = builtin_error(error.ename)
            block.line = _failing_line(assignment, step, error)
        if ours:
            key = (scored.master.name, ours.name)
            block.mark = result.marks.get(key)
            block.comment = markup.answer(result.comments[key], {}) if key in result.comments else None
            if block.mark:
                block.tone = _tone(ours, block.mark, ours.name in scored.unanswered)
                block.verdict = _verdict(block, error, outcome, ours.name in scored.unanswered, t)
            if outcome and block.tone != "full":
                block.misconception = misconception_message(ours, outcome.misconception, t.code, outcome.words)
            if outcome:
                block.body = ""  # The call to ctxlab.check says nothing that the verdict does not.
        if block.body.strip() or block.mark or block.comment:
            blocks.append(block)
    return blocks


def _block(step: Step, ours: MasterCell | None) -> Block:
    source = ours.released if ours and not ours.is_answer else step.source
    name = exercise_name(ours) if ours else ""
    if step.type != "markdown":
        return Block("own" if ours and ours.is_answer else "given" if step.ours else "code", source, name, ours)
    if ours and ours.is_answer:
        return Block("answer", markup.answer(source, step.theirs.attachments if step.theirs else {}), name, ours)
    return Block("prose", markup.prose(source), name, ours)


def _output(output: Any) -> tuple[str, str]:
    if output.output_type == "stream":
        return "text", markup.without_colours(output.text)
    if output.output_type == "error":
        return "error", markup.without_colours("\n".join(output.traceback))
    for kind in IMAGE_TYPES:
        if kind in output.data:
            return "picture", f"data:{kind};base64,{output.data[kind]}"
    if "text/html" in output.data:
        return "html", Markup(output.data["text/html"])
    return "text", markup.without_colours(output.data["text/plain"])


def _failing_line(assignment: Assignment, step: Step, error: Any) -> str:
    """The line where the cell stopped, unless it is a hidden one."""
    found = _LINE.search(markup.without_colours("\n".join(error.traceback)))
    lines = re.sub(r"\A\s*\n", "", step.source).split("\n")
    if not found or not 0 < (number := int(found[1][:6])) <= len(lines):
        return ""
    marks, above = assignment.hidden_marks, "\n".join(lines[:number])
    hidden = above.count(marks.begin_test_delimeter) > above.count(marks.end_test_delimeter)
    released = step.ours.released if step.ours and step.role != "student" else step.source
    return lines[number - 1].strip() if not hidden and lines[number - 1] in released.split("\n") else ""


def _tone(cell: MasterCell, mark: Mark, unanswered: bool) -> str:
    if mark.awaits_teacher or (unanswered and not cell.points):
        return "open"
    if mark.score >= (cell.points or cell.credit) and (cell.points or mark.score or not cell.is_test):
        return "full"
    return "part" if mark.score else "none" if cell.points or not cell.is_test else "open"


def _verdict(block: Block, error: Any, outcome: Outcome | None, unanswered: bool, t: Translator) -> str:
    assert block.mark and block.cell
    if block.mark.is_marked:
        return t("Marked by your teacher.")
    if unanswered:
        return t("No answer was given.")
    if block.mark.awaits_teacher:
        return t("Your teacher has not marked this yet.")
    if not error and block.mark.score >= block.cell.points:
        return t("All tests passed.")
    if block.tone == "part":
        return t("Partly right.")
    problem = outcome.problem if outcome else ""
    if problem in ("unfinished", "undefined") or (error and error.ename == "NotImplementedError"):
        return t("No answer was given.")
    if error and error.ename == "CellTimeoutError":
        return t("The code did not finish in time. Look for a loop that never ends.")
    if error and error.ename == "DeadKernelError":
        return t("The code crashed Python or ran out of memory.")
    if problem == "error":
        return t("The code stopped with an error.")
    if problem == "mutation":
        return t("The code changed its input, which it must leave as it is.")
    if outcome and outcome.stage == "visible":
        return t("The check in your notebook does not pass.")
    if (outcome or (error and not block.line)) and block.cell.has_hidden_part:
        return t("A hidden test did not pass.")
    return t("A test did not pass.")
