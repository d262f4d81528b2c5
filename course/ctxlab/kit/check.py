"""The check before handing in: an assignment's structure, then its visible checks on a new kernel."""

import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from ctxlab.i18n import Translator
from ctxlab.kit import structure
from ctxlab.kit.assignment import Cell, Notebook
from ctxlab.kit.kernel import CellLost, fresh_kernel

FAILED, PASSED, NOTE = "✗", "✓", "!"
_MOST_CHARACTERS = 2_000
# Removes what a terminal would take as a command.
_CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\n"), ord("\t")})

Outcome = list[dict[str, Any]] | CellLost


class Finding(NamedTuple):
    mark: str
    text: str
    detail: str = ""

    def __str__(self) -> str:
        detail = textwrap.indent(self.detail[:_MOST_CHARACTERS].strip(), "    ")
        return f"{self.mark} {self.text}\n{detail}".strip().translate(_CONTROLS)


def findings(notebook: Notebook, original: Notebook, t: Translator, timeout: float) -> Iterator[Finding]:
    faults = [Finding(FAILED, fault) for fault in structure.faults(notebook, original, t)]
    yield from faults
    if faults:
        yield Finding(NOTE, t("For a fresh copy, rename this file and run `ctxlab start`. Then paste in your answers."))
    for cell, outcome in _run(structure.cells_to_run(notebook, original), t.code, timeout):
        if cell.is_check:
            yield _exercise(cell.name.removesuffix("-test"), outcome, t, timeout)
        elif isinstance(outcome, CellLost):
            yield Finding(FAILED, t("Cell {number} did not finish.", number=cell.number), _why(outcome, t, timeout))
        elif error := _error(outcome):
            yield Finding(NOTE, t("Cell {number} ended with an error.", number=cell.number), error)
    for name in structure.unwritten(notebook, original):
        yield Finding(NOTE, t("The optional written answer `{name}` is still empty.", name=name))


def _run(cells: list[Cell], lang: str, timeout: float) -> Iterator[tuple[Cell, Outcome]]:
    """After a cell hangs or crashes, a new kernel reruns the earlier cells, so that later ones are still checked."""
    earlier = [f"import ctxlab; ctxlab.use({lang!r})"]
    waiting = [cell for cell in cells if cell.id != "language"]
    while waiting:
        with fresh_kernel() as kernel:
            try:
                for source in earlier:
                    kernel.run(source, max(timeout, 30))
                while waiting:
                    outputs = kernel.run(waiting[0].source, timeout)
                    earlier.append(waiting[0].source)
                    yield waiting.pop(0), outputs
            except CellLost as lost:
                yield waiting.pop(0), lost


def _exercise(name: str, outcome: Outcome, t: Translator, timeout: float) -> Finding:
    failed = Finding(FAILED, t("`{name}` does not pass yet.", name=name))
    if isinstance(outcome, CellLost):
        return failed._replace(detail=_why(outcome, t, timeout))
    for output in outcome:
        if verdict := output.get("metadata", {}).get("ctxlab"):
            if verdict.get("passed"):
                return Finding(PASSED, t("`{name}` passes its visible checks.", name=name))
            return failed._replace(detail=output["data"].get("text/plain", ""))
    return failed._replace(detail=_error(outcome))


def _error(outputs: list[dict[str, Any]]) -> str:
    return "".join(f"{output['ename']}: {output['evalue']}" for output in outputs if "ename" in output)


def _why(lost: CellLost, t: Translator, timeout: float) -> str:
    if lost.timed_out:
        return t("It was stopped at the time limit ({seconds} s). Look for an endless loop.", seconds=f"{timeout:g}")
    return t("Python stopped while running it. Look for a call to `exit`, or for code that fills the memory.")


def verdict(passed: bool, t: Translator) -> str:
    if passed:
        return t("Ready to hand in. Grading also tries cases that you cannot see.")
    return t("Not ready to hand in. Fix the lines marked ✗, save the notebook, and check again.")
