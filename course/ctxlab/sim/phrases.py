"""Finding a phrase in text, whatever its script attaches to a word."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

_LETTER_FORMS = str.maketrans("ךםןףץٱىة", "כמנפצايه", "ـ'’׳״")
_HAN = "\u3400-\u9fff"
_SPACE_BY_HAN = re.compile(f" (?=[{_HAN}])|(?<=[{_HAN}]) ")
_SHORT_WORD = 2
_SHORTEST_STEM = 3


class _Script(NamedTuple):
    """Patterns over normalised text. A short word takes fewer prefixes and no ending, or it would match anything."""

    letters: str
    prefix: str = ""
    short_prefix: str = ""
    ending: str = ""
    dropped: str = ""


_SCRIPTS = (
    _Script("א-ת", "[ושהבלכמ]{0,3}", "[וש]?[בלה]?", "ת?ימ|י?ות|י?[הת]|י?נ?ו|י", "[הת]$"),
    _Script("ء-ي", "[وف]?(?:[بك]?ال|لل|[بلكس])?", "[وف]?[بل]?", "ات|[اوي]ن|ت?ه[ام]?|[نوي]?ا|يه?|ت", "^ال|ه$"),
    _Script("a-z0-9", ending="s|(?<!not)(?:es|e?d|ing)"),
)


def normalise(text: str) -> str:
    """Words between single spaces, without case, accents, points, direction marks, punctuation or letter variants."""
    # Decomposing also takes the hamza and the madda off an alef.
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTER_FORMS)
    kept = (c if c.isalnum() else " " for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join("".join(kept).split())


def searchable(text: str) -> str:
    """Normalised, and with no spaces around Chinese characters, where writers differ."""
    return _SPACE_BY_HAN.sub("", normalise(text))


def find(phrases: Iterable[str], text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each occurrence in `searchable` text. A match's first group is the prefix attached to it, if any."""
    for phrase in phrases:
        stem, pattern = _pattern(phrase)
        if stem and stem in text:
            yield from ((phrase, match) for match in re.finditer(pattern, text))


@cache
def _pattern(phrase: str) -> tuple[str, str]:
    """A stem that rules the phrase out cheaply, and the pattern. A final `*` allows any ending."""
    words = searchable(phrase).split()
    pieces = [_word(word, phrase.endswith("*") and word is words[-1]) for word in words]
    return pieces[0][0] if pieces else "", " ".join(pattern for _, pattern in pieces)


def _word(word: str, open_ended: bool) -> tuple[str, str]:
    if re.search(f"[{_HAN}]", word):
        return word, "()" + word
    script = next((script for script in _SCRIPTS if re.match(f"[{script.letters}]", word)), _Script(r"\w"))
    stem = re.sub(script.dropped, "", word)
    if len(stem) < _SHORTEST_STEM:
        stem = word
    short = len(word) <= _SHORT_WORD
    ending = f"[{script.letters}]*" if open_ended else "" if short else f"(?:{script.ending})?"
    prefix = script.short_prefix if short else script.prefix
    return stem, f"(?<![{script.letters}])({prefix}){stem}{ending}(?![{script.letters}])"
