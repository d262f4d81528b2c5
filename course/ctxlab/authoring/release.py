"""Steps that nbgrader_config.py adds to nbgrader's own."""

from typing import Any

from nbformat import NotebookNode
from nbgrader.preprocessors import NbGraderPreprocessor
from nbgrader.utils import is_grade

from ctxlab.checks import NotPassed

Resources = dict[str, Any]


class RestoreStubs(NbGraderPreprocessor):
    """Give each answer cell its own stub, in place of nbgrader's one English stub for all."""

    def preprocess_cell(self, cell: NotebookNode, resources: Resources, index: int) -> tuple[NotebookNode, Resources]:
        ours = cell.metadata.get("ctxlab", {})
        if "stub" in ours:
            cell.source = ours.pop("stub")
            if not ours:
                del cell.metadata["ctxlab"]
        return cell, resources


class ClearTestTracebacks(NbGraderPreprocessor):
    """A test cell's traceback quotes the lines around the failure, hidden ones included."""

    def preprocess_cell(self, cell: NotebookNode, resources: Resources, index: int) -> tuple[NotebookNode, Resources]:
        for output in cell.get("outputs", []) if is_grade(cell) else []:
            if output.output_type == "error" and output.ename != NotPassed.__name__:
                output.evalue, output.traceback = "", [output.ename]
        return cell, resources
