"""How an assignment's graded cells differ from the original's."""

from collections.abc import Iterator

from ctxlab.i18n import Translator
from ctxlab.kit.assignment import Cell, Notebook


def copies_of(wanted: Cell, notebook: Notebook) -> list[Cell]:
    """By name; failing that, a locked cell is known by its text."""
    named = [cell for cell in notebook.cells if cell.name == wanted.name]
    return named or [cell for cell in notebook.cells if not wanted.is_answer and cell.reads_like(wanted)]


def faults(notebook: Notebook, original: Notebook, t: Translator) -> Iterator[str]:
    order = []
    unmarked = False
    for wanted in (cell for cell in original.cells if cell.marks):
        copies = copies_of(wanted, notebook)
        if not copies:
            yield t("The cell `{name}` is missing.", name=wanted.name)
            continue
        cell, *extra = copies
        order.append(cell.number)
        unmarked |= not cell.marks
        if extra:
            yield t(
                "Cell {first} and cell {second} are both `{name}`. Keep the one that you want and delete the other.",
                first=cell.number,
                second=extra[0].number,
                name=wanted.name,
            )
        elif cell.kind != wanted.kind:
            yield t(
                "Cell {number} (`{name}`) has the wrong type. Change it back to `{kind}` in the toolbar.",
                number=cell.number,
                name=wanted.name,
                kind=wanted.kind.title(),
            )
        elif not wanted.is_answer and not cell.reads_like(wanted):
            yield t(
                "Cell {number} (`{name}`) differs from the original, and grading will use the original.",
                number=cell.number,
                name=wanted.name,
            )
    if unmarked:
        yield t("Some cells have lost the hidden labels that grading uses. Editors other than Jupyter can remove them.")
    if order != sorted(order):
        yield t("The exercises' cells are not in their original order.")


def unwritten(notebook: Notebook, original: Notebook) -> list[str]:
    """The written answers that are still as they were handed out."""
    return [
        wanted.name
        for wanted in original.cells
        if wanted.is_answer and wanted.kind == "markdown"
        if any(cell.reads_like(wanted) or not cell.source.strip() for cell in copies_of(wanted, notebook))
    ]


def cells_to_run(notebook: Notebook, original: Notebook) -> list[Cell]:
    """The notebook's code, with every locked cell as it is in the original."""
    cells = {cell.number: cell for cell in notebook.cells}
    missing = []
    for wanted in (cell for cell in original.cells if cell.marks and not cell.is_answer):
        copies = copies_of(wanted, notebook)
        cells |= {copy.number: wanted._replace(number=copy.number) for copy in copies}
        if not copies:
            missing.append(wanted)
    checks = [cell for cell in missing if cell.is_check]
    given = [cell for cell in missing if not cell.is_check]
    return [cell for cell in (*given, *cells.values(), *checks) if cell.kind == "code"]
