"""The measured tables, each with its credit. A lookup returns what was measured or fails: it never estimates."""

import csv
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ctxlab.errors import CourseError
from ctxlab.i18n import Translator

Row = dict[str, Any]

_TABLES = files("ctxlab.panels.evidence").joinpath("tables")


@dataclass(frozen=True)
class Study:
    name: str
    authors: str
    title: str
    date: str
    url: str
    second_hand: bool
    licence: str
    notes: str
    rows: tuple[Row, ...]

    @property
    def reference(self) -> str:
        return f"{self.authors}, {self.title}, {self.date}"

    def cite(self, t: Translator) -> str:
        """Authors and date, and that the figures are second-hand if they are."""
        source = f"{self.authors} {self.date}"
        return t("{source}, quoted second-hand", source=source) if self.second_hand else source

    def where(self, **columns: object) -> list[Row]:
        unknown = [column for column in columns if column not in self.rows[0]]
        if unknown:
            raise CourseError(f"{self.name} has no column {unknown[0]}. It has: {', '.join(self.rows[0])}.")
        return [row for row in self.rows if all(row[column] == value for column, value in columns.items())]

    def value(self, column: str, /, **columns: object) -> Any:
        """`study("ifscale").value("accuracy_pct", model="claude-sonnet-4", n_instructions=500)`."""
        found = self.where(**columns)
        if len(found) != 1:
            raise CourseError(f"{self.name} has {len(found)} rows with {columns}. Name exactly one that was measured.")
        if found[0].get(column) is None:
            raise CourseError(f"{self.name} reports no {column} for {columns}. Its columns: {', '.join(found[0])}.")
        return found[0][column]

    def distinct(self, column: str) -> list[Any]:
        return list(dict.fromkeys(row[column] for row in self.rows))


@cache
def credits() -> dict[str, dict[str, Any]]:
    return tomllib.loads(_TABLES.joinpath("studies.toml").read_text("utf-8"))


@cache
def study(name: str) -> Study:
    if name not in credits():
        raise CourseError(f"There is no study {name!r}. Choose one of: {', '.join(credits())}.")
    lines = _TABLES.joinpath(f"{name}.csv").read_text("utf-8").splitlines()
    rows = tuple({column: _typed(cell) for column, cell in row.items()} for row in csv.DictReader(lines))
    return Study(name, rows=rows, **credits()[name])


def _typed(cell: str) -> object:
    if re.fullmatch(r"\d+(\.\d+)?", cell):
        return float(cell) if "." in cell else int(cell)
    return {"": None, "true": True, "false": False}.get(cell, cell)
