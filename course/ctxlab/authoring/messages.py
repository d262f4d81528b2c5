"""The catalogues in course/messages/<lang>/<area>.po: kept in step with the code, checked and compiled."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter

from babel import Locale

from ctxlab.authoring import glossary, glossary_entries, messages_po
from ctxlab.authoring.derive import derive_text
from ctxlab.authoring.messages_extract import PACKAGE, Source, extract
from ctxlab.authoring.messages_po import Translations
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, Language
from ctxlab.writing import write_if_changed

SOURCES = Path("course/messages")
COMPILED = PACKAGE / "i18n/compiled"
_MOST_LISTED = 10


def translated_languages() -> list[Language]:
    """Those that have .po files: neither English nor derived."""
    return [each for each in LANGUAGES.values() if each.code != SOURCE_LANGUAGE and not each.derived_from]


def outputs(root: Path) -> dict[Path, bytes]:
    """Each language's compiled catalogue. A missing or broken translation is left out, and shows in English."""
    compiled = {}
    for language in LANGUAGES.values():
        if language.code == SOURCE_LANGUAGE:
            continue
        pool = _pooled(stored(root, language.derived_from or language.code))
        usable = {source: forms for source, forms in pool.items() if not any(_breakages(source, forms, language))}
        if language.derived_from:
            usable = {key: tuple(derive_text(form, language, root) for form in forms) for key, forms in usable.items()}
        symbols = Locale.parse(language.cldr).number_symbols["latn"]
        usable[Source(",", context="number symbol")] = (symbols["group"],)
        usable[Source(".", context="number symbol")] = (symbols["decimal"],)
        compiled[root / COMPILED / f"{language.code}.mo"] = messages_po.mo_bytes(usable, language)
    return compiled


def compile_catalogues(root: Path) -> None:
    for path, content in outputs(root).items():
        write_if_changed(path, content)


def problems(root: Path, areas: Sequence[str] = ()) -> list[str]:
    """Missing and faulty translations in `areas`, or in all areas and the glossary."""
    used = extract(root)
    found = [] if areas else glossary_entries.problems(root)
    for language in translated_languages():
        files = stored(root, language.code)
        pool = _pooled(files)
        homes = {source: area for area, held in files.items() for source in held if held[source] == pool[source]}
        wanted = {source: area for area in areas or used for source in used.get(area, ())}
        untranslated = Counter(homes.get(source, area) for source, area in wanted.items() if not pool.get(source))
        many = {area: count for area, count in untranslated.items() if count > _MOST_LISTED}
        found += [
            f"{SOURCES.as_posix()}/{language.code}/{area}.po: {n} messages not translated" for area, n in many.items()
        ]
        for source, area in wanted.items():
            if not pool.get(source) and homes.get(source, area) in many:
                continue
            forms = pool.get(source, ())
            faults = [*_breakages(source, forms, language), *_slips(source, forms, language, root)]
            path = SOURCES / language.code / f"{homes.get(source, area)}.po"
            found += [f"{path.as_posix()}: {source.text!r}: {fault}" for fault in dict.fromkeys(faults)]
    return found


def sync(root: Path, areas: Sequence[str] = ()) -> None:
    """Add new messages to the files of `areas` (or all) and drop unused ones. A shared message stays in one file."""
    used = extract(root)
    users: dict[Source, list[str]] = {}
    for area, sources in used.items():
        for source in sources:
            users.setdefault(source, []).append(area)
    catalogues = {language: stored(root, language.code) for language in translated_languages()}
    known = sorted({*used, *(area for files in catalogues.values() for area in files)})
    if unknown := [area for area in areas if area not in known]:
        raise CourseError(f"There is no area {unknown[0]!r}. Choose from: {', '.join(known)}.")
    for language, files in catalogues.items():
        pool = _pooled(files)
        homes = {source: _home(source, users[source], files, areas or known) for source in users}
        for area in areas or known:
            mine = [source for source in (*used.get(area, ()), *files.get(area, ())) if homes.get(source) == area]
            save(root, language, area, {source: pool.get(source, ()) for source in mine})


def _home(source: Source, users: list[str], files: dict[str, Translations], syncing: Sequence[str]) -> str:
    """The area whose file keeps `source`. It moves only into a file being written, so nothing is lost."""
    holders = [area for area, held in files.items() if source in held]
    translated = [area for area in holders if files[area][source]]
    candidates = [
        *(area for area in translated or holders if area in users),
        *(area for area in users if area in syncing),
        *translated,
        *users,
    ]
    return candidates[0]


def stored(root: Path, lang: str) -> dict[str, Translations]:
    """What each area's file holds."""
    return {path.stem: messages_po.read(path) for path in sorted((root / SOURCES / lang).glob("*.po"))}


def save(root: Path, language: Language, area: str, translations: Translations) -> None:
    path = root / SOURCES / language.code / f"{area}.po"
    if translations:
        messages_po.write(path, translations, language)
    else:
        path.unlink(missing_ok=True)


def _pooled(files: dict[str, Translations]) -> Translations:
    pool: Translations = {}
    for held in files.values():
        for source, forms in held.items():
            pool[source] = pool.get(source) or forms
    return pool


def _breakages(source: Source, forms: tuple[str, ...], language: Language) -> Iterator[str]:
    """What makes a translation unusable."""
    categories = messages_po.plural_categories(language) if source.plural else ["other"]
    if not forms:
        yield "not translated"
    elif len(forms) != len(categories) or not all(forms):
        yield f"needs these plural forms: {', '.join(categories)}"
    else:
        allowed = _placeholders(source.text) | _placeholders(source.plural)
        needed = _placeholders(source.text) & _placeholders(source.plural) - {"{n}"} if source.plural else allowed
        if source.plural:
            allowed |= {"{n}"}
        if not all(needed <= _placeholders(form) <= allowed for form in forms):
            yield f"must have exactly these placeholders: {' '.join(sorted(allowed)) or 'none'}"


def _slips(source: Source, forms: tuple[str, ...], language: Language, root: Path) -> Iterator[str]:
    for form in filter(None, forms):
        if _spans(form) not in (_spans(source.text), _spans(source.plural or source.text)):
            yield f"must have exactly these code spans: {' '.join(sorted(_spans(source.text))) or 'none'}"
        yield from glossary.problems(form, language.code, root)


def _placeholders(text: str) -> set[str]:
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        return {"(an unpaired brace)"}
    return {f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for _, name, spec, _ in fields if name is not None}


def _spans(text: str) -> set[str]:
    return set(re.findall(r"`[^`]*`|`", text))
