"""A report's section in a terminal. What came from a user's files stays text."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ctxlab.untrusted import harmless


def show(title: str, sentences: Iterable[str], table: Mapping[str, Any] | None = None) -> None:
    """`table` has a `head` and `rows`."""
    console = Console(highlight=False)
    console.print(_text(title), style="bold")
    for sentence in sentences:
        console.print(_text(sentence), soft_wrap=True)
    if table and table["rows"]:
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False)
        for heading in table["head"]:
            grid.add_column(_text(heading), overflow="fold")
        for row in table["rows"]:
            grid.add_row(*map(_text, row))
        console.print(grid)
    console.print()


def _text(label: str) -> Text:
    return Text(harmless(label.replace("`", ""), 2000))
