"""course/glossary.csv: one term per concept in each language, with its definition and the wordings to avoid."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ctxlab.authoring.files import read_source
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, translator
from ctxlab.kit.bundle import course_root
from ctxlab.tables import named_rows

PATH = Path("course/glossary.csv")

# A fenced block or an inline span of Markdown.
CODE = re.compile(r"^[ \t>]*(?P<fence>`{3,}|~{3,})(?P<info>[^`\n]*)\n(?s:.*?)(?P=fence)|(`+)[^`\n][^\n]*?\3", re.M)


class Row(NamedTuple):
    concept: str
    language: str
    term: str
    definition: str
    avoid: str
    note: str


def rows(lang: str, root: Path | None = None) -> dict[str, Row]:
    """The rows of one language, by concept."""
    path = (root or course_root()) / PATH
    status = path.stat()
    return _read(path, status.st_mtime_ns, status.st_size).get(lang, {})


def problems(text: str, lang: str, root: Path | None = None) -> list[str]:
    """Each wording in `text`, outside code, that the glossary says to avoid."""
    prose = CODE.sub(" ", text)
    return [
        f"write {row.term} for “{row.concept}”, not {found[0]!r} ({PATH})"
        for row in rows(lang, root).values()
        if row.avoid and (found := re.search(row.avoid, prose))
    ]


@cache
def _read(path: Path, *_version: int) -> dict[str, dict[str, Row]]:
    table: dict[str, dict[str, Row]] = {code: {} for code in LANGUAGES}
    for line, cells in named_rows(read_source(path), Row._fields, PATH):
        try:
            row = _checked(Row(**cells))
            if table[row.language].setdefault(row.concept, row) is not row:
                raise ValueError(f"“{row.concept}” already has a row for {row.language}. Keep one.")
        except (ValueError, re.error) as error:
            raise CourseError(f"{PATH}, line {line}: {error}") from None
    return table


def _checked(row: Row) -> Row:
    if not row.term:
        raise ValueError("the term is empty.")
    if row.avoid and re.search(row.avoid, ""):
        raise ValueError("“avoid” matches every text. Remove the stray |.")
    return row._replace(concept=row.concept.lower(), language=translator(row.language).code)
