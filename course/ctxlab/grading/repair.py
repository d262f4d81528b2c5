"""Rebuild a submission around the master's cells, keeping the student's answers, helpers and prose."""

import re
from dataclasses import dataclass, field

from ctxlab.grading import code, typography
from ctxlab.grading.master import Master, MasterCell
from ctxlab.grading.matching import Match, is_untouched
from ctxlab.grading.notebook import Cell
from ctxlab.grading.notes import Note, Status, private, shared
from ctxlab.grading.session import Role
from ctxlab.i18n import N_

_EQUAL_TO_ANYTHING = re.compile(r"def __eq__\(.{0,80}:\s*return True\b|__eq__\W{1,9}lambda[^:]{0,80}: *True\b")


@dataclass(eq=False)
class Step:
    """One cell of the notebook that is graded."""

    type: str
    source: str
    ours: MasterCell | None
    theirs: Cell | None

    @property
    def role(self) -> Role:
        if self.ours and self.ours.is_test:
            return "test"
        return "given" if self.ours and not self.ours.is_answer and self.source == self.ours.source else "student"

    @property
    def runs(self) -> bool:
        skipped = self.role == "student" and self.theirs and self.theirs.skipped
        tags = self.ours.node.metadata.get("tags", []) if self.ours else []
        return self.type == "code" and bool(self.source.strip()) and not skipped and "skip-execution" not in tags


@dataclass(eq=False)
class Rebuilt:
    master: Master
    language: str
    python: str
    changed_tasks: set[str]
    orders: list[list[Step]] = field(default_factory=list)
    """When cells were moved: the master's order, then the student's, who may have moved them for a reason."""
    notes: list[Note] = field(default_factory=list)


def rebuild(match: Match) -> Rebuilt:
    result = Rebuilt(match.master, match.notebook.language, match.notebook.python, match.changed_tasks)
    owners = {theirs: ours for ours, theirs in match.found.items()}
    steps = [
        _step(owners.get(cell), cell)
        for cell in match.notebook.cells
        if cell not in match.copies or not is_untouched(match.copies[cell], cell)
    ]
    mended = _mend(steps)
    restored = _restore(match, steps)
    in_order = _in_masters_order(match.master, steps)
    moved = [step for step in in_order if _is_fixed(step)] != [step for step in steps if _is_fixed(step)]
    result.orders = [in_order, steps] if moved else [steps]
    result.notes = _describe(match, restored, mended, moved)
    if any(step.role == "student" and step.runs and _EQUAL_TO_ANYTHING.search(step.source) for step in steps):
        result.notes.append(private(Status.review, "Possible tampering: the code has an object that equals anything."))
    return result


def describe_step(step: Step, steps: list[Step]) -> str:
    return step.ours.name if step.ours and step.ours.name else f"#{steps.index(step) + 1}"


def _step(ours: MasterCell | None, theirs: Cell) -> Step:
    if ours is None or not ours.is_managed:
        return Step(theirs.type, theirs.source, ours, theirs)
    keep_theirs = ours.is_answer and not is_untouched(ours, theirs)
    return Step(ours.type, theirs.source if keep_theirs else ours.source, ours, theirs)


def _mend(steps: list[Step]) -> list[str]:
    mended = []
    for step in steps:
        if step.role == "student" and step.runs and (source := typography.mend(step.source)) != step.source:
            step.source = source
            mended.append(describe_step(step, steps))
    return mended


def _restore(match: Match, steps: list[Step]) -> list[MasterCell]:
    """Put back each missing cell, just before the next of the master's cells that the student still has."""
    missing = [cell for cell in match.master.cells if cell not in match.found and cell.type != "raw"]
    if not any(cell.is_managed or cell.type == "code" for cell in missing):
        return []
    bound = {name for step in steps if step.runs for name in code.bindings(step.source)}
    restored = []
    place = len(steps)
    for ours in reversed(match.master.cells):
        if ours in match.found:
            if ours.is_managed or ours.type == "code":
                place = next(index for index, step in enumerate(steps) if step.ours is ours)
        elif ours.is_managed or (ours.type == "code" and code.bindings(ours.source) - bound):
            # A stub would overwrite an answer that the student gave in some other cell.
            source = "" if ours.answer_names & bound else ours.source
            if not (ours.is_answer or ours.is_graded):
                # Set-up also goes before the student's helpers, which may need it.
                while place and steps[place - 1].ours is None:
                    place -= 1
            steps.insert(place, Step(ours.type, source, ours, None))
            restored.append(ours)
    return restored[::-1]


def _is_fixed(step: Step) -> bool:
    return bool(step.ours and step.ours.type == "code")


def _in_masters_order(master: Master, steps: list[Step]) -> list[Step]:
    """Each of the student's own cells stays with the answer before it, or else with the cell after it."""
    rank = {cell: index for index, cell in enumerate(master.cells)}
    anchors: dict[Step, int] = {}
    waiting: list[Step] = []
    answer = None
    for step in steps:
        waiting.append(step)
        if step.ours:
            anchors.update(dict.fromkeys(waiting, rank[step.ours]))
            waiting, answer = [], step.ours if step.ours.is_answer else None
        elif answer and step.type == "code":
            anchors.update(dict.fromkeys(waiting, rank[answer]))
            waiting = []
    ordered = sorted(steps, key=lambda step: anchors.get(step, len(rank)))
    _hoist_helpers(ordered)
    return ordered


def _hoist_helpers(steps: list[Step]) -> None:
    """Move a cell that only the student wrote ahead of the first answer that uses what it defines."""
    taken = {name for step in steps if step.ours for name in code.bindings(step.source)}
    answers = [(step, set(re.findall(r"\w+", step.source))) for step in steps if step.ours and step.ours.is_answer]
    for helper in [step for step in steps if not step.ours and step.runs]:
        names = code.bindings(helper.source) - code.variables(helper.source) - taken
        user = next((step for step, words in answers if names & words), None)
        if user and steps.index(user) < steps.index(helper):
            steps.remove(helper)
            steps.insert(steps.index(user), helper)


def _describe(match: Match, restored: list[MasterCell], mended: list[str], moved: bool) -> list[Note]:
    managed = {ours: theirs for ours, theirs in match.found.items() if ours.is_managed}
    given = {ours: theirs for ours, theirs in managed.items() if not ours.is_answer and ours.type == "code"}
    findings = {
        N_("These cells had lost their labels, and were recognised: `{cells}`."): [
            ours.name for ours, theirs in managed.items() if theirs.name != ours.name
        ],
        N_("These cells appeared more than once, and one copy was graded: `{cells}`."): [
            ours.name for ours in dict.fromkeys(match.copies.values()) if ours.is_managed
        ],
        N_("These cells were missing, and were put back: `{cells}`."): [ours.name or "set-up" for ours in restored],
        N_("These cells had been changed or switched off, and were restored: `{cells}`."): [
            ours.name
            for ours, theirs in managed.items()
            if theirs.type != ours.type or (ours in given and _was_altered(ours, theirs))
        ],
        N_("Invisible or look-alike characters in the code were replaced in: `{cells}`."): mended,
    }
    notes = [shared(Status.repaired, text, cells=", ".join(cells)) for text, cells in findings.items() if cells]
    if moved:
        notes.append(shared(Status.repaired, N_("The cells were out of order. The order that scores best was used.")))
    strangers = {cell.type for cell in match.strangers()}
    lost = [ours.name for ours in restored if ours.is_answer and not ours.answer_names and ours.type in strangers]
    if lost:
        notes.append(private(Status.review, f"The answer to {', '.join(lost)} may be in an unlabelled cell."))
    return notes


def _was_altered(ours: MasterCell, theirs: Cell) -> bool:
    switched_off = theirs.skipped and "skip-execution" not in ours.node.metadata.get("tags", [])
    return switched_off or theirs.source.strip() not in (ours.released.strip(), ours.source.strip())
