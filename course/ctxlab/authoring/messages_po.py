"""Reading and writing gettext files, with CLDR's plural rules and nothing that changes from run to run."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, mofile, pofile
from babel.plural import to_gettext

from ctxlab.authoring.files import read_source
from ctxlab.authoring.messages_extract import Source
from ctxlab.errors import CourseError
from ctxlab.i18n import Language
from ctxlab.writing import write_if_changed

# A message's translation: one form, or one for each plural category. Empty while there is none.
Translations = dict[Source, tuple[str, ...]]


def plural_categories(language: Language) -> list[str]:
    used = {*Locale.parse(language.cldr).plural_form.tags, "other"}
    return [name for name in ("zero", "one", "two", "few", "many", "other") if name in used]


def read(path: Path) -> Translations:
    """An entry marked fuzzy counts as untranslated."""
    found = {}
    for message in _parse(path):
        if message.id:
            text, plural = (message.id, "") if isinstance(message.id, str) else message.id
            forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
            found[Source(text, plural, message.context or "")] = forms if any(forms) and not message.fuzzy else ()
    return found


def write(path: Path, translations: Translations, language: Language) -> None:
    """The translator's comments and fuzzy drafts in the file are kept."""
    catalogue = _Catalogue(translations, language)
    for old in _parse(path) if path.exists() else ():
        if old.id and (new := catalogue.get(old.id, old.context)):
            new.user_comments = old.user_comments
            if old.fuzzy and not any(new.string or ()):
                new.string, new.flags = old.string, {"fuzzy"}
    stream = io.BytesIO()
    pofile.write_po(stream, catalogue, width=0, no_location=True)
    write_if_changed(path, stream.getvalue().strip() + b"\n")


def _parse(path: Path) -> Catalog:
    try:
        return pofile.read_po(io.StringIO(read_source(path)), abort_invalid=True)
    except (pofile.PoFileError, ValueError) as error:
        raise CourseError(f"{path} is not a valid .po file: {error}") from None


def mo_bytes(translations: Translations, language: Language) -> bytes:
    stream = io.BytesIO()
    mofile.write_mo(stream, _Catalogue(translations, language))
    return stream.getvalue()


class _Catalogue(Catalog):
    """Babel's own header has dates and its version, and plural rules without Hebrew's dual."""

    def __init__(self, translations: Translations, language: Language) -> None:
        self._language = language
        categories = plural_categories(language)
        super().__init__(header_comment=f"# Plural forms, in order: {', '.join(categories)}.", fuzzy=False)
        self.mime_headers = self.mime_headers
        for source, forms in translations.items():
            if source.plural:
                padded = forms + ("",) * (len(categories) - len(forms))
                message = self.add((source.text, source.plural), padded, context=source.context or None)
            else:
                message = self.add(source.text, "".join(forms), context=source.context or None)
            message.flags.clear()

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", self._language.cldr),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", to_gettext(Locale.parse(self._language.cldr).plural_form)),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)
