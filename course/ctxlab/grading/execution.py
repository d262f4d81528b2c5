"""Run a rebuilt notebook to its end, whatever its cells do."""

import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

from ctxlab.grading import limits
from ctxlab.grading.notes import Note, Status, private, shared
from ctxlab.grading.repair import Step, describe_step
from ctxlab.grading.session import Engine, Lost, Reply, Session
from ctxlab.grading.submission import Submission
from ctxlab.i18n import N_

_MAX_CRASHES = 25
_SPARE_CELLS = 5


@dataclass(eq=False)
class Run:
    steps: list[Step]
    replies: dict[Step, Reply] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    tests_cannot_fail: bool = False


def execute(engine: Engine, submission: Submission, steps: list[Step], timeout: float) -> Run:
    """After a cell crashes or has to be killed, start again without it."""
    run = Run(steps)
    runnable = [step for step in steps if step.runs]
    left_out: dict[Step, Reply] = {}
    # Enough for every cell of the assignment to time out, however many cells the student added.
    deadline = time.monotonic() + 2 * timeout * (sum(step.ours is not None for step in runnable) + _SPARE_CELLS)
    for _ in range(_MAX_CRASHES):
        run.replies = dict(left_out)
        with engine.session(submission.files, submission.own_files) as session:
            lost = _attempt(session, run, runnable, timeout, deadline)
        if lost is None:
            break
        left_out |= lost | {
            step: reply for step, reply in run.replies.items() if step.role == "test" and reply.timed_out
        }
    run.replies |= left_out
    _describe(run, runnable, left_out, timeout)
    return run


def _attempt(
    session: Session, run: Run, steps: list[Step], timeout: float, deadline: float
) -> dict[Step, Reply] | None:
    room = limits.NOTEBOOK_OUTPUT_BYTES
    for step in steps:
        if time.monotonic() > deadline:
            return None
        if step in run.replies:
            continue
        try:
            reply = session.run(step.source, step.role, timeout)
        except Lost as lost:
            return {step: Reply([_error("CellTimeoutError" if lost.hung else "DeadKernelError")], lost.hung, [], False)}
        outputs = reply.outputs
        if outputs and (room := room - len(json.dumps(outputs))) < 0 and step.role != "test":
            outputs = [{"output_type": "stream", "name": "stdout", "text": "... Output truncated ...\n"}]
        if reply.timed_out:
            outputs = [output for output in outputs if output.get("output_type") != "error"]
            outputs.append(_error("CellTimeoutError"))
        run.replies[step] = reply._replace(outputs=outputs)
    run.tests_cannot_fail = _canary_survives(session, timeout)
    return None


def _canary_survives(session: Session, timeout: float) -> bool:
    """A test that must fail."""
    try:
        reply = session.run(f"assert {random.randrange(100)} == {random.randrange(100, 200)}", "test", timeout)
    except Lost:
        return False
    return not any(output.get("output_type") == "error" for output in reply.outputs)


def _error(name: str) -> dict[str, Any]:
    return {"output_type": "error", "ename": name, "evalue": "", "traceback": [name]}


def _describe(run: Run, steps: list[Step], left_out: dict[Step, Reply], timeout: float) -> None:
    def names(cells: list[Step]) -> str:
        return ", ".join(describe_step(step, run.steps) for step in cells)

    if slow := [step for step, reply in run.replies.items() if reply.timed_out]:
        message = N_("These cells were stopped at the time limit ({seconds} s): `{cells}`.")
        status = Status.repaired if left_out.keys() & slow else Status.graded
        run.notes.append(shared(status, message, seconds=f"{timeout:g}", cells=names(slow)))
    if crashed := [step for step, reply in left_out.items() if not reply.timed_out]:
        message = N_("These cells crashed Python or ran out of memory, so the rest ran without them: `{cells}`.")
        run.notes.append(shared(Status.repaired, message, cells=names(crashed)))
    if unreached := [step for step in steps if step not in run.replies]:
        run.replies |= dict.fromkeys(unreached, Reply([_error("CellTimeoutError")], True, [], False))
        run.notes.append(private(Status.review, "Too many cells hung or crashed, and the last ones were never run."))
    if touched := sorted({name for reply in run.replies.values() for name in reply.tampering}):
        run.notes.append(private(Status.review, f"Possible tampering: the code replaced {', '.join(touched[:5])}."))
    if run.tests_cannot_fail:
        run.notes.append(private(Status.review, "Tampering: a test that must fail passed, so all tests score 0."))
