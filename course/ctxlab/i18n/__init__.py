"""Languages, the one in use, and a translator for each."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from ctxlab import host
from ctxlab.i18n.catalogue import N_, Translator
from ctxlab.i18n.languages import LANGUAGES, SOURCE_LANGUAGE, Language

__all__ = ["LANGUAGES", "N_", "SOURCE_LANGUAGE", "Language", "Translator", "UnknownLanguage", "translator", "use"]

_chosen: str | None = None
_BY_SPELLING = {
    spelling.lower().replace("_", "-"): language
    for language in LANGUAGES.values()
    for spelling in (language.code, language.name, language.cldr)
}


class UnknownLanguage(ValueError):
    """Raised with a message in the language in use."""


def translator(lang: str | None = None) -> Translator:
    """The translator for `lang`, or for the language in use."""
    if lang is None:
        return _load(_chosen or _language_of_notebook())
    language = _BY_SPELLING.get(str(lang).strip().lower().replace("_", "-"))
    if language is None:
        t = translator()
        raise UnknownLanguage(
            t("There is no language {given}. Choose one of: {known}.", given=repr(lang), known=", ".join(LANGUAGES))
        )
    return _load(language.code)


def use(lang: str) -> None:
    """Show widgets, checks and errors in `lang` from now on."""
    global _chosen
    _chosen = translator(lang).code


@cache
def _language_of_notebook() -> str:
    """For a student who skips the cell that calls `use`."""
    if path := host.notebook_path():
        with suppress(OSError, ValueError, LookupError, TypeError):
            return LANGUAGES[json.loads(Path(path).read_bytes())["metadata"]["ctxlab"]["language"]].code
    return SOURCE_LANGUAGE


@cache
def _load(code: str) -> Translator:
    return Translator(LANGUAGES[code])
