"""`ctxlab build --stamp`: record which English each translated block matches."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ctxlab.authoring.blocks import HEADER, read_blocks, stamp
from ctxlab.authoring.files import read_source
from ctxlab.authoring.messages import translated_languages
from ctxlab.errors import CourseError
from ctxlab.i18n import SOURCE_LANGUAGE, translator
from ctxlab.writing import write_if_changed


def stamp_folders(folders: Sequence[Path], lang: str, copy_english: bool = False) -> Iterator[tuple[Path, list[str]]]:
    """Stamp each block file of `lang` (or of "all") under `folders`. Yields it, with the blocks that were outdated."""
    translated = [language.code for language in translated_languages()]
    codes = translated if lang == "all" else [translator(lang).code]
    if codes[0] not in translated:
        raise CourseError(f"Only translations are stamped. Choose one of: {', '.join(translated)}, all.")
    for english in (path for folder in folders for path in sorted(folder.rglob(f"{SOURCE_LANGUAGE}.md"))):
        for path in map(english.with_stem, codes):
            if (copy_english or path.is_file()) and HEADER.match(read_source(english).lstrip()):
                if copy_english:
                    _add_missing_blocks(path, english)
                yield path, stamp(path, english)


def _add_missing_blocks(path: Path, english: Path) -> None:
    """In English, for a course whose teacher does not write every language. Nothing that is there is changed."""
    written, present = (read_source(path), read_blocks(path)) if path.is_file() else ("", {})
    missing = [f"<!-- {name} -->\n{block.text}" for name, block in read_blocks(english).items() if name not in present]
    if missing:
        write_if_changed(path, ("\n\n".join([written.rstrip(), *missing]).lstrip() + "\n").encode())
