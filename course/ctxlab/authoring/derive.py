"""Text in a derived language: OpenCC's conversion, except where the glossary has a term in both languages."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ctxlab.authoring import glossary
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, Language

_HAN = r"[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]"
_PROSE_FENCES = ("", "text", "markdown", "md")


def derive_text(text: str, language: Language | str, root: Path | None = None) -> str:
    """`text`, written in the language that `language` is derived from, in `language`.

    Program code stays as it is: a fence that names a programming language, and a span that holds a quoted string.
    Other spans and fences show what someone types, such as a focus after `/compact`, so their Chinese is converted.
    """
    if text.isascii():
        return text
    target = LANGUAGES[language] if isinstance(language, str) else language
    if not (target.derived_from and target.opencc):
        raise ValueError(f"{target.code} needs derived_from and opencc in languages.toml to be derived.")
    source = glossary.rows(target.derived_from, root)
    pairs = [(source[name].term, row.term) for name, row in glossary.rows(target.code, root).items() if name in source]
    converter = _converter(target.opencc, tuple(pairs))
    parts, position = [], 0
    for code in glossary.CODE.finditer(text):
        is_program = code["info"].strip() not in _PROSE_FENCES if code["fence"] else re.search("[\"']", code[0])
        parts += [
            converter.convert(text[position : code.start()]),
            code[0] if is_program else converter.convert(code[0]),
        ]
        position = code.end()
    return "".join([*parts, converter.convert(text[position:])])


def require_opencc() -> ModuleType:
    """A command calls this first, so that it stops before it has written anything."""
    try:
        return import_module("opencc")
    except ModuleNotFoundError:
        raise CourseError('Building the course needs OpenCC. In the clone, run: pip install -e ".[author]"') from None


class _Converter:
    def __init__(self, recipe: str, pairs: tuple[tuple[str, str], ...]) -> None:
        self._opencc = require_opencc().OpenCC(recipe)
        self._terms = {old: new for old, new in pairs if not (old.isascii() and old == new)}
        longest_first = sorted(self._terms, key=len, reverse=True)
        self._pattern = re.compile("(" + ("|".join(map(_term_pattern, longest_first)) or "(?!)") + ")")

    def convert(self, text: str) -> str:
        # Splitting keeps a term from being converted twice: 檔案 becomes 文件, and must not go on to 文档.
        pieces = self._pattern.split(text)
        pieces[::2] = map(self._opencc.convert, pieces[::2])
        pieces[1::2] = [self._terms[term.strip()] for term in pieces[1::2]]
        return "".join(pieces)


_converter = cache(_Converter)


def _term_pattern(term: str) -> str:
    word = re.escape(term)
    if not term.isascii():
        return word
    # A Latin word counts only beside Chinese, and takes its spaces along. In brackets it is the English gloss.
    before, after = f"(?<={_HAN}) ?", f" ?(?={_HAN})"
    return f"(?<!（){before}{word}(?:{after}|(?![ -~])|(?= ))|(?<![!-~（]){word}{after}"
