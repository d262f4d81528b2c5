"""Steps that nbgrader_config.py adds to nbgrader's own."""

from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader.preprocessors import NbGraderPreprocessor
from traitlets import Unicode

from ctxlab.authoring.freshness import require_installed, require_private_master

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


class RequireCurrent(NbGraderPreprocessor):
    """Stop before anything is released or marked with parts that do not belong together."""

    root = Unicode(help="The top folder of the clone.").tag(config=True)

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        require_installed(Path(self.root))
        require_private_master(Path(self.root), resources["nbgrader"]["assignment"])
        return nb, resources
