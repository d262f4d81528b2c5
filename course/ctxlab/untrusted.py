"""Showing text that came from a user's files."""

import re

# Control characters, direction overrides, line separators and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def one_line(text: str) -> str:
    """Text that can drive no terminal."""
    return _UNSAFE.sub(" ", text)


def harmless(text: str, limit: int = 160) -> str:
    """One short line, which can close no code span in a message."""
    line = one_line(text[: limit + 1]).replace("`", "'").strip()
    return line if len(text) <= limit else line[: limit - 1] + "…"
