"""Whether a text answer says something, in whichever language it is written."""

import re
import unicodedata

from ctxlab import content
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES

# Letters that writers use for one another, and Hebrew's final forms, so that a stem matches inside a word.
_VARIANTS = str.maketrans("ىةךםןףץ", "يهכמנפצ", "ـ")


def mentions(text: str, key: str) -> bool:
    """True if `text` holds a phrase of the block `cues.<name>` in any language. A line `a + b` needs both parts."""
    slug, _, name = key.partition("/")
    tables = [content.read(slug, f"samples.{lang}").get("cues", {}) for lang in LANGUAGES]
    lines = [line for table in tables for line in table.get(name, ())]
    if not lines:
        raise CourseError(f"The lesson {slug} has no block 'cues.{name}'.")
    plain = _normalise(text)
    return any(all(_normalise(part) in plain for part in line.split(" + ")) for line in lines)


def _normalise(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c) not in ("Mn", "Cf"))
    return re.sub(r"[\s\-־‐–]+", " ", "".join(letters).translate(_VARIANTS)).strip()
