"""A table with known columns, as a spreadsheet saves it: any separator, column order, letter case or title rows."""

import csv
import io
from collections.abc import Iterator, Sequence

from ctxlab.errors import CourseError


def named_rows(text: str, columns: Sequence[str], name: object) -> Iterator[tuple[int, dict[str, str]]]:
    """Each filled row below the headings, with its line number."""
    absent = list(columns)
    for separator in ",;\t":
        rows = _rows(text, separator, name)
        for _, cells in rows:
            header = [cell.lower().replace(" ", "_") for cell in cells]
            absent = min(absent, [column for column in columns if column not in header], key=len)
            if not absent:
                return _below(header, rows, columns, name)
    raise CourseError(f"{name} needs a header row with the columns {', '.join(columns)}. It lacks {', '.join(absent)}.")


def _rows(text: str, separator: str, name: object) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, None), delimiter=separator)
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise CourseError(f"{name}, line {reader.line_num}: {error}. Look for a quote that is not closed.") from None


def _below(
    header: list[str], rows: Iterator[tuple[int, list[str]]], columns: Sequence[str], name: object
) -> Iterator[tuple[int, dict[str, str]]]:
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise CourseError(f"{name}, line {line}: too many cells. Put quotes around a cell that holds a comma.")
        row = dict(zip(header, cells, strict=False))
        if [cell.lower().replace(" ", "_") for cell in cells] != header:
            yield line, {column: row.get(column, "") for column in columns}
