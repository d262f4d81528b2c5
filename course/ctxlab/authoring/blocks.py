"""Block files: named pieces of Markdown, one file per language.

A block starts at a line `<!-- name -->`. A translation records its English version: `<!-- name @1a2b3c4d -->`.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ctxlab.authoring.derive import derive_text
from ctxlab.authoring.files import Problems, read_source
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
from ctxlab.writing import write_if_changed

HEADER = re.compile(r"<!--\s*(?P<name>[\w./-]+)(?:\s+@(?P<stamp>\w+))?\s*-->\s*")
FIGURE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_FENCED = re.compile(r"^[ >]*(`{3,}).*?\n(.*?)^[ >]*\1", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"(`+)(.+?)(?<!`)\1(?!`)", re.DOTALL)
_PLACEHOLDER = re.compile(r"(?<!\{)\{[a-z_]\w*\}(?!\})")
_DIRECTION_MARK = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# These hold raw text or search phrases, which each language words freely.
_FREE_TEXT = ("sample.", "cues.")


class Block(NamedTuple):
    name: str
    text: str
    stamp: str | None
    line: int


def fingerprint(text: str) -> str:
    """Reflowing the English does not date its translations."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8]


def parse_blocks(source: str, where: object = "the text") -> dict[str, Block]:
    lines = source.split("\n")
    headers = [(index, found) for index, line in enumerate(lines) if (found := HEADER.fullmatch(line))]
    starts = [index for index, _ in headers] + [len(lines)]
    if "".join(lines[: starts[0]]).strip():
        raise CourseError(f"{where}: start the file with a block header, such as <!-- title -->.")
    blocks: dict[str, Block] = {}
    for (start, header), end in zip(headers, starts[1:], strict=True):
        name = header["name"]
        if name in blocks:
            raise CourseError(f"{where}:{start + 1}: the block '{name}' is already on line {blocks[name].line}.")
        text = "\n".join(lines[start + 1 : end]).lstrip("\n").rstrip()
        blocks[name] = Block(name, text, header["stamp"], start + 1)
    return blocks


def read_blocks(path: Path) -> dict[str, Block]:
    return parse_blocks(read_source(path), path)


def load_blocks(folder: Path, lang: str) -> dict[str, str]:
    """The texts of `folder/<lang>.md`, checked against the English. A derived language is converted here."""
    language = LANGUAGES[lang]
    if language.derived_from:
        base = load_blocks(folder, language.derived_from)
        return {name: derive_text(text, language) for name, text in base.items()}
    path = folder / f"{lang}.md"
    blocks = read_blocks(path)
    problems = list(_text_problems(blocks))
    if lang != SOURCE_LANGUAGE:
        problems += translation_problems(read_blocks(folder / f"{SOURCE_LANGUAGE}.md"), blocks, lang)
    Problems.raise_any(f"{path}: {problem}" for problem in problems)
    return {name: block.text for name, block in blocks.items()}


def translation_problems(english: Mapping[str, Block], translated: Mapping[str, Block], lang: str) -> Iterator[str]:
    for name in translated:
        if name not in english:
            yield f"the block '{name}' is not in the English. Remove or rename it."
    unstamped = [name for name, block in translated.items() if block.stamp is None and name in english]
    if unstamped:
        yield f"no English version is recorded for {', '.join(unstamped)}. Run: ctxlab build --stamp {lang}"
    for name, source in english.items():
        block = translated.get(name)
        if block is None:
            yield f"the block '{name}' is missing."
        elif block.stamp not in (None, fingerprint(source.text)):
            yield f"the block '{name}' is outdated. Match it to the English, then run: ctxlab build --stamp {lang}"
        elif not name.startswith(_FREE_TEXT):
            wanted, found = _fixed_parts(source.text), _fixed_parts(block.text)
            if wanted - found:
                yield f"the block '{name}' lacks {', '.join(sorted(wanted - found))}, which the English has."
            if found - wanted:
                yield f"the block '{name}' has {', '.join(sorted(found - wanted))}, which the English lacks."


def stamp(path: Path, english_path: Path) -> list[str]:
    """Record that each block of `path` matches today's English. Returns the blocks that were outdated until now."""
    english = read_blocks(english_path)
    lines = read_source(path).split("\n")
    outdated = []
    for name, block in read_blocks(path).items():
        if name in english:
            current = fingerprint(english[name].text)
            lines[block.line - 1] = f"<!-- {name} @{current} -->"
            if block.stamp not in (None, current):
                outdated.append(name)
    write_if_changed(path, "\n".join(lines).encode())
    return outdated


def _text_problems(blocks: Mapping[str, Block]) -> Iterator[str]:
    for name, block in blocks.items():
        if not block.text:
            yield f"the block '{name}' is empty."
        if mark := _DIRECTION_MARK.search(block.text):
            yield f"the block '{name}' has the direction mark U+{ord(mark[0]):04X}. Remove it."


def _fixed_parts(text: str) -> set[str]:
    """What a translation must keep: figures, placeholders and inline code. Fenced examples may be localised."""
    prose = _FENCED.sub("", text)
    spans = {"`" + " ".join(found[2].split()) + "`" for found in CODE_SPAN.finditer(prose)}
    figures = {"{{" + name + "}}" for name in FIGURE.findall(text)}
    return spans | figures | set(_PLACEHOLDER.findall(prose))
