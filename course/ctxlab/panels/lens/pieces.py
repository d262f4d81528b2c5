"""Where tokens fall in a text. A token is bytes, so it can begin or end inside a character."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

_JOINER = "\u200d"
_SKIN_TONES = "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_STAND_INS = {" ": "␣", "\n": "↵", "\t": "⇥"}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def runs(text: str, tokens: Sequence[bytes]) -> list[tuple[str, int, int]]:
    """`text` in order, as (characters, first token, number of tokens). Over 1 means a split character."""
    ends = list(accumulate(map(len, tokens)))
    spans = []
    offset = 0
    for character in _characters(text):
        start, offset = offset, offset + len(character.encode())
        first = bisect_right(ends, start)
        spans.append((character, first, bisect_left(ends, offset) - first + 1))
    grouped = groupby(spans, key=lambda span: span[1:])
    return [("".join(span[0] for span in group), first, count) for (first, count), group in grouped]


def _characters(text: str) -> Iterator[str]:
    """What a reader sees as one character: vowel points and emoji parts cannot be coloured apart from their base."""
    held = ""
    for point in text:
        attaches = unicodedata.category(point)[0] == "M" or point in _JOINER + _SKIN_TONES or held.endswith(_JOINER)
        if held and not attaches:
            yield held
            held = ""
        held += point
    if held:
        yield held


def spelled(token: bytes) -> list[tuple[str, bool]]:
    """A token on its own, as (text, is a stray byte) parts, with nothing invisible."""
    parts = []
    for stray, group in groupby(token.decode("utf-8", "surrogateescape"), key=lambda c: bool(_STRAY_BYTE.match(c))):
        text = "".join(group)
        shown = text.encode("utf-8", "surrogateescape").hex(" ").upper() if stray else "".join(map(_visible, text))
        parts.append((shown, stray))
    return parts


def _visible(point: str) -> str:
    return _STAND_INS.get(point) or (point if point.isprintable() else f"U+{ord(point):04X}")


def direction(text: str) -> str:
    """That of most of the words: a Hebrew sentence may well begin with a command."""
    kinds = [{unicodedata.bidirectional(point) for point in word} for word in text.split()]
    right_to_left = sum(bool(word & {"R", "AL"}) for word in kinds)
    return "rtl" if right_to_left and right_to_left >= sum("L" in word for word in kinds) - right_to_left else "ltr"
