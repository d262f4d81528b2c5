"""Figures in right-to-left text. After Arabic letters a browser draws 2026-11-25 as 25-11-2026, and 19% as %19."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")

_NUMBER = r"[$×]?\d++(?:[.,]\d++)*+[KM]?+[%×]?+"
# A figure in a Latin name or citation (GPT-4.1, Liu et al. 2023-07) is part of a left-to-right run already.
_OUTSIDE_LATIN = r"(?<![A-Za-z\d.,])(?<![A-Za-z]-)(?<!\d[-–/:])(?<![A-Za-z]{2} )(?<![A-Za-z]{2}\. )"
# A hyphen after a letter is a Hebrew prefix's, not a minus. The views' dom.js has this pattern's twin.
_FIGURE = rf"{_OUTSIDE_LATIN}(?:(?<![^\s(>])[-+−])?{_NUMBER}(?:[-–/:]{_NUMBER})*+(?![A-Za-z])"
_NOT_PROSE = r"<code\b.*?</code>|<[^<>]*>|&#?\w+;|\]\([^()\s]*\)|https?://\S+"
_PARTS = re.compile(f"{_NOT_PROSE}|({_FIGURE})", re.DOTALL)
_KEEPS_ITS_ORDER = re.compile(r"[\d.,:]+")


def isolate_figures(markup: str) -> str:
    """Set dates, ranges, money and shares left to right, in HTML or in Markdown whose `<` is escaped."""
    return _PARTS.sub(_isolate, markup)


def _isolate(found: re.Match[str]) -> str:
    if not found[1] or _KEEPS_ITS_ORDER.fullmatch(found[1]):
        return found[0]
    unbroken = ' style="white-space:nowrap"' if re.search("[-–/]", found[1]) else ""
    return f'<span dir="ltr"{unbroken}>{found[1]}</span>'
