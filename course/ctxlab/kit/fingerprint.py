"""Telling whether anyone has worked in a notebook."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any


def of_cells(cells: Iterable[Mapping[str, Any]]) -> str:
    """Of their text and output. Jupyter rewrites the rest of a notebook that was only opened."""
    work = [(cell["cell_type"], "".join(cell["source"]), cell.get("outputs", [])) for cell in cells]
    return hashlib.sha256(json.dumps(work).encode()).hexdigest()
