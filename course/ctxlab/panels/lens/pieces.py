"""Where tokens fall in a text. A token is bytes, so it can begin or end inside a character."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, cycle, pairwise

_JOINER = "\u200d"
_EMOJI_PARTS = _JOINER + "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_STAND_INS = {" ": "␣", "\n": "↵", "\t": "⇥"}
_STRAY_BYTES = re.compile("([\udc80-\udcff]+)")


def runs(text: str, tokens: Sequence[bytes]) -> list[tuple[str, int, int]]:
    """`text` in order, as (characters, first token, number of tokens). Over 1 means a split character."""
    ends = list(accumulate(map(len, tokens)))
    found: list[tuple[str, int, int]] = []
    offset = 0
    for character in _characters(text):
        first = bisect_right(ends, offset)
        offset += len(character.encode())
        count = bisect_left(ends, offset, first) - first + 1
        joins = found and found[-1][1] == first and found[-1][2] == count
        found.append((found.pop()[0] + character if joins else character, first, count))
    return found


def _characters(text: str) -> list[str]:
    """What a reader sees as one character: vowel points and emoji parts cannot be coloured apart from their base."""
    marks = {point for point in set(text) if unicodedata.category(point)[0] == "M" or point in _EMOJI_PARTS}
    characters = list(text[:1])
    for before, point in pairwise(text):
        if point in marks or before == _JOINER:
            characters[-1] += point
        else:
            characters.append(point)
    return characters


def spelled(token: bytes) -> list[tuple[str, bool]]:
    """A token on its own, as (text, is a stray byte) parts, with nothing invisible."""
    parts = _STRAY_BYTES.split(token.decode("utf-8", "surrogateescape"))
    return [
        (part.encode("utf-8", "surrogateescape").hex(" ").upper(), True)
        if stray
        else ("".join(map(_visible, part)), False)
        for part, stray in zip(parts, cycle((False, True)))
        if part
    ]


def _visible(point: str) -> str:
    return _STAND_INS.get(point) or (point if point.isprintable() else f"U+{ord(point):04X}")


def direction(text: str) -> str:
    """That of most of the words: a Hebrew sentence may well begin with a command."""
    kinds = [{unicodedata.bidirectional(point) for point in word} for word in text.split()]
    right_to_left = sum(bool(word & {"R", "AL"}) for word in kinds)
    return "rtl" if right_to_left and right_to_left >= sum("L" in word for word in kinds) - right_to_left else "ltr"
