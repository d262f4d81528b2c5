"""What nbgrader_config.py uses to make stock nbgrader's own pages safe and offline."""

from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_output
from nbgrader.preprocessors import NbGraderPreprocessor
from nbgrader.utils import is_grade, is_solution

from ctxlab import content
from ctxlab.checks import judging, report
from ctxlab.checks.card import Card
from ctxlab.checks.quiet import builtin_error
from ctxlab.checks.spec import load_spec
from ctxlab.errors import InputError
from ctxlab.grading import markup
from ctxlab.grading.exercises import Outcome, exercise_key, outcome_of
from ctxlab.grading.notebook import language_of
from ctxlab.i18n import Translator, translator

PAGE_TEMPLATE = Path(__file__).parent / "templates" / "stock.html.j2"


class SafeFeedback(NbGraderPreprocessor):
    """Leave nothing that can act, and nothing that the run put out.

    Under stock nbgrader any cell can read the hidden tests from the notebook's own file, and any output can repeat
    them, a check's card included. So each card is made anew, from words of our own.
    """

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        t = translator(language_of(nb.metadata, (cell.source for cell in nb.cells)))
        for cell in nb.cells:
            if cell.cell_type != "code":
                cell.cell_type, cell.source = "markdown", markup.inert_markdown(cell.source)
                continue
            outcome = outcome_of(cell.outputs) if is_grade(cell) and not is_solution(cell) else None
            # A visible check that passed is no verdict: the cell was stopped before its hidden cases were judged.
            is_verdict = outcome and (outcome.stage == "hidden" or outcome.problem)
            if outcome and is_verdict and (card := _card(exercise_key(cell.source), outcome, t)):
                cell.outputs = [new_output("display_data", {"text/html": card.html(), "text/plain": card.text()})]
            else:
                names = [builtin_error(output.ename) or "Error" for output in cell.outputs if "ename" in output]
                cell.outputs = [new_output("error", ename=name, traceback=[name]) for name in names[:1]]
        return nb, resources


def _card(key: str, told: Outcome, t: Translator) -> Card | None:
    try:
        spec, texts = load_spec(key, []), content.entry(key, f"texts.{t.code}", "exercises")
    except InputError:
        return None
    outcome = judging.Outcome(told.problem or None, told.score, told.misconception, scored=told.score > 0)
    if told.stage != "hidden" and told.problem == "wrong":
        return report.without_values(t("The check in your notebook does not pass."), outcome, texts, t)
    return report.hidden(spec, outcome, texts, t)
