"""`ctxlab build --stamp`: record which English each translated block matches."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ctxlab.authoring.blocks import HEADER, stamp
from ctxlab.authoring.files import read_source
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, translator


def stamp_folders(folders: Sequence[Path], lang: str) -> Iterator[tuple[Path, list[str]]]:
    """Stamp each block file of `lang` (or of "all") under `folders`. Yields it, with the blocks that were outdated."""
    translated = [code for code, language in LANGUAGES.items() if code != SOURCE_LANGUAGE and not language.derived_from]
    codes = translated if lang == "all" else [translator(lang).code]
    if codes[0] not in translated:
        raise CourseError(f"Only translations are stamped. Choose one of: {', '.join(translated)}, all.")
    for code in codes:
        for path in (path for folder in folders for path in sorted(folder.rglob(f"*{code}.md"))):
            english = path.with_name(path.name.removesuffix(f"{code}.md") + f"{SOURCE_LANGUAGE}.md")
            if english.is_file() and HEADER.match(read_source(english).lstrip()):
                yield path, stamp(path, english)
