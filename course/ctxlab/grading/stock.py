"""What nbgrader_config.py uses to make stock nbgrader's own pages safe and offline."""

from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict
from nbgrader.preprocessors import NbGraderPreprocessor
from nbgrader.utils import is_grade, is_solution

from ctxlab.checks import NotPassed
from ctxlab.grading import markup
from ctxlab.grading.outputs import safe_outputs
from ctxlab.grading.session import Reply

PAGE_TEMPLATE = Path(__file__).parent / "templates" / "stock.html.j2"


class SafeFeedback(NbGraderPreprocessor):
    """Leave nothing that can act, and nothing printed once the student's code has met a hidden case."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        after_hidden = False
        for cell in nb.cells:
            if cell.cell_type != "code":
                cell.cell_type, cell.source = "markdown", markup.inert_markdown(cell.source)
                continue
            is_test = is_grade(cell) and not is_solution(cell)
            after_hidden |= is_test
            outputs = safe_outputs(Reply(cell.outputs, False, [], False), cell.execution_count, None)
            if after_hidden:
                cards = [output for output in outputs if is_test and output["output_type"] == "display_data"]
                outputs = cards + [_named_only(output) for output in outputs if output["output_type"] == "error"]
            cell.outputs = from_dict(outputs)
        return nb, resources


def _named_only(error: dict[str, Any]) -> dict[str, Any]:
    """A traceback quotes the lines around the failure, hidden ones included."""
    return error | {"evalue": "", "traceback": [] if error["ename"] == NotPassed.__name__ else [error["ename"]]}
