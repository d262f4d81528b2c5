"""Languages, the one in use, and a translator for each."""

from functools import cache

from ctxlab.i18n.catalogue import N_, Translator
from ctxlab.i18n.languages import LANGUAGES, SOURCE_LANGUAGE, Language

__all__ = ["LANGUAGES", "N_", "SOURCE_LANGUAGE", "Language", "Translator", "UnknownLanguage", "translator", "use"]

_current = SOURCE_LANGUAGE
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
        return _load(_current)
    language = _BY_SPELLING.get(str(lang).strip().lower().replace("_", "-"))
    if language is None:
        t = _load(_current)
        raise UnknownLanguage(
            t("There is no language {given}. Choose one of: {known}.", given=repr(lang), known=", ".join(LANGUAGES))
        )
    return _load(language.code)


def use(lang: str) -> None:
    """Show widgets, checks and errors in `lang` from now on."""
    global _current
    _current = translator(lang).code


@cache
def _load(code: str) -> Translator:
    return Translator(LANGUAGES[code])
