"""The glossary as readers see it: the concepts that have an English definition."""

from pathlib import Path
from typing import NamedTuple

from ctxlab.authoring import glossary
from ctxlab.authoring.derive import derive_text
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE


class Entry(NamedTuple):
    concept: str
    term: str
    definition: str
    terms: dict[str, str]


def entries(lang: str, root: Path | None = None) -> list[Entry]:
    """In teaching order. `terms` has the concept's term in every language; a gap is an empty string."""
    return [
        Entry(
            concept,
            _cell(concept, "term", lang, root),
            _cell(concept, "definition", lang, root),
            {code: _cell(concept, "term", code, root) for code in LANGUAGES},
        )
        for concept, row in glossary.rows(SOURCE_LANGUAGE, root).items()
        if row.definition
    ]


def problems(root: Path) -> list[str]:
    found = []
    for lang in LANGUAGES:
        for entry in entries(lang, root):
            faults = glossary.problems(entry.definition, lang, root)
            if not (entry.term and entry.definition):
                faults.append("add a row with its term and definition")
            found += [f"{glossary.PATH}: “{entry.concept}” in {lang}: {fault}" for fault in faults]
    return found


def _cell(concept: str, column: str, lang: str, root: Path | None) -> str:
    row = glossary.rows(lang, root).get(concept)
    written: str = getattr(row, column) if row else ""
    parent = LANGUAGES[lang].derived_from
    return derive_text(_cell(concept, column, parent, root), lang, root) if parent and not written else written
