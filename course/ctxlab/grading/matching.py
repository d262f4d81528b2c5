"""Which of a student's cells is which of the master's."""

from dataclasses import dataclass, field

from ctxlab.grading import code, typography
from ctxlab.grading.master import Master, MasterCell
from ctxlab.grading.notebook import Cell, Notebook


@dataclass(eq=False)
class Match:
    master: Master
    notebook: Notebook
    found: dict[MasterCell, Cell] = field(default_factory=dict)
    copies: dict[Cell, MasterCell] = field(default_factory=dict)

    @property
    def evidence(self) -> int:
        """How many answers and tests are unmistakably this master's. Two assignments can share cell names."""
        cells = [(ours, theirs) for ours, theirs in self.found.items() if ours.is_answer or ours.is_graded]
        if any(cell.is_test for cell in self.master.cells):
            cells = [(ours, theirs) for ours, theirs in cells if ours.type == "code"]
        return sum(
            bool(ours.answer_names & code.bindings(theirs.source))
            or (not ours.is_answer and bool(ours.released.strip()) and is_untouched(ours, theirs))
            or (ours.type == "markdown" and theirs.checksum == ours.released_checksum)
            for ours, theirs in cells
        )

    @property
    def names_another_assignment(self) -> bool:
        expected = self.master.metadata.get("ctxlab", {}).get("assignment")
        return bool(expected) and self.notebook.assignment not in ("", expected)

    @property
    def changed_tasks(self) -> set[str]:
        """The tests whose task was added or reworded after this notebook was handed out."""
        given, asked = self.notebook.tasks, self.master.metadata.get("ctxlab", {}).get("tasks", {})
        return {name for name in asked if given and given.get(name) != asked[name]}

    @property
    def has_graded_cells(self) -> bool:
        return any(ours.is_answer or ours.is_graded for ours in self.found)

    @property
    def is_answered(self) -> bool:
        return any(ours.is_answer and not is_untouched(ours, theirs) for ours, theirs in self.found.items())

    def strangers(self) -> list[Cell]:
        """The student's own cells, and translated prose."""
        known = {*self.found.values(), *self.copies}
        return [cell for cell in self.notebook.cells if cell not in known]


def is_untouched(ours: MasterCell, theirs: Cell) -> bool:
    return theirs.source.strip() == ours.released.strip()


def best_match(masters: list[Master], notebook: Notebook, stem: str) -> Match:
    matches = [match(master, notebook) for master in masters]
    return max(matches, key=lambda m: (m.evidence > 0 and m.master.name == stem, m.evidence, len(m.found)))


def match(master: Master, notebook: Notebook) -> Match:
    result = Match(master, notebook)
    claims: dict[MasterCell, list[Cell]] = {}
    by_id = {cell.node.get("id"): cell for cell in master.cells}
    for theirs in notebook.cells:
        if ours := master.managed.get(theirs.name):
            claims.setdefault(ours, []).append(theirs)
    named = set(claims)
    for theirs in notebook.cells:
        ours = by_id.get(theirs.id)
        if theirs.name not in master.managed and ours and ours not in named and ours.type == theirs.type:
            claims.setdefault(ours, []).append(theirs)
    for ours, cells in claims.items():
        # The last copy counts, as in nbgrader, unless it is the bare stub and an earlier one is an answer.
        answered = [cell for cell in cells if ours.is_answer and not is_untouched(ours, cell)]
        result.found[ours] = (answered or cells)[-1]
        result.copies.update({cell: ours for cell in cells if cell is not result.found[ours]})
    if len(result.found) < len(master.cells):
        _match_by_content(result)
        _match_by_place(result)
    return result


def _match_by_content(result: Match) -> None:
    free = result.strangers()
    for ours in sorted(result.master.cells, key=lambda cell: not cell.is_answer):
        if ours in result.found:
            continue
        alike = [cell for cell in free if cell.type == ours.type]
        if ours.is_answer:
            defining = [cell for cell in alike if ours.answer_names & code.bindings(typography.mend(cell.source))]
            chosen = ([cell for cell in defining if not is_untouched(ours, cell)] or defining)[-1:]
        else:
            chosen = [cell for cell in alike if is_untouched(ours, cell)][:1]
        if chosen:
            result.found[ours] = chosen[0]
            free.remove(chosen[0])


def _match_by_place(result: Match) -> None:
    """An answer with no name to go by is recognised by its place, if no cell around it was added or removed."""
    cells, handed_in = result.master.cells, result.notebook.cells
    for index, ours in enumerate(cells):
        if not ours.is_answer or ours in result.found or ours.answer_names:
            continue
        before = next((i for i in reversed(range(index)) if cells[i] in result.found), -1)
        after = next((i for i in range(index + 1, len(cells)) if cells[i] in result.found), len(cells))
        start = handed_in.index(result.found[cells[before]]) + 1 if before >= 0 else 0
        end = handed_in.index(result.found[cells[after]]) if after < len(cells) else len(handed_in)
        free = set(result.strangers())
        candidates = [cell for cell in handed_in[start:end] if cell in free and cell.type == ours.type]
        expected = [cell for cell in cells[before + 1 : after] if cell.type == ours.type]
        if result.found and len(candidates) == len(expected):
            result.found[ours] = candidates[expected.index(ours)]
