"""Figures in right-to-left text. After Arabic letters a browser draws 2026-11-25 as 25-11-2026, and 19% as %19."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")

_NUMBER = r"[$×]?\d++(?:[.,]\d++)*+[KM]?+[%×]?+"
_OUTSIDE_A_NAME = r"(?<![A-Za-z\d.,])(?<![A-Za-z]-)(?<!\d[-–/:])"
# A hyphen after a letter is a Hebrew prefix's, not a minus. The views' dom.js has this pattern's twin.
_FIGURE = rf"{_OUTSIDE_A_NAME}(?:(?<![^\s(>])[-+−])?{_NUMBER}(?:[-–/:]{_NUMBER})*+(?![A-Za-z])"
_NOT_PROSE = r"<code\b.*?</code>|<[^<>]*>|&#?\w+;|\]\([^()\s]*\)|https?://\S+"
_PARTS = re.compile(f"{_NOT_PROSE}|({_FIGURE})", re.DOTALL)
_KEEPS_ITS_ORDER = re.compile(r"[\d.,:]+")
_LATIN_WORD_END = re.compile(r"[A-Za-z]{2}\.? \Z")


def isolate_figures(markup: str) -> str:
    """Set dates, ranges, money and shares left to right, in HTML or in Markdown whose `<` is escaped."""
    return _PARTS.sub(_isolate, markup)


def _isolate(found: re.Match[str]) -> str:
    if not found[1] or _KEEPS_ITS_ORDER.fullmatch(found[1]):
        return found[0]
    unbroken = ' style="white-space:nowrap"' if re.search("[-–/]", found[1]) else ""
    # In "Liu et al. 2023-07" the figure is part of a left-to-right run, which isolating it would split.
    if _LATIN_WORD_END.search(found.string, max(0, found.start() - 4), found.start()):
        return f"<span{unbroken}>{found[1]}</span>" if unbroken else found[1]
    return f'<span dir="ltr"{unbroken}>{found[1]}</span>'
