"""Mending code that a keyboard layout or a word processor has spoilt."""

import re
import unicodedata

from ctxlab.grading.code import parse

_PIECE = re.compile(
    r"""(?P<kept>\#[^\n]*|\\['"]|'''(?:\\.|[^\\])*?'''|\"\"\"(?:\\.|[^\\])*?\"\"\"|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*")"""
    r"""|[“”„]{3}(?P<triple>.*?)[“”"]{3}|[“”„＂](?P<double>[^\n“”＂"]*)[“”＂"]|[‘’＇](?P<single>[^\n‘’＇']*)[‘’＇']"""
    r"""|(?P<other>[^\x00-\x7f])""",
    re.DOTALL,
)
_LOOKALIKES = dict(zip("،؛٪、。【】−–—", ",;%,.[]---", strict=True))


def mend(source: str) -> str:
    """Undo what keyboards and word processors do to code, outside strings, but only if that makes it compile."""
    if source.isascii() or parse(source):
        return source
    mended = _PIECE.sub(_plain, source)
    return mended if mended != source and parse(mended) else source


def _plain(piece: re.Match[str]) -> str:
    for group, quote in (("triple", '"""'), ("double", '"'), ("single", "'")):
        if piece[group] is not None:
            return quote + piece[group] + quote
    if not (character := piece["other"]):
        return piece[0]
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category == "Zs":
        return " "
    if "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character, character)
