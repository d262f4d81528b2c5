"""Whether a text answer says something, in whichever language it is written."""

from functools import lru_cache

from ctxlab import content
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES
from ctxlab.sim.cues import normalise

# A judge asks about the same sentences and phrases many times.
_plain = lru_cache(maxsize=4096)(normalise)


def mentions(text: str, key: str) -> bool:
    """True if `text` holds a phrase of the block `cues.<name>` in any language. A line `a + b` needs both parts."""
    slug, _, name = key.partition("/")
    tables = [content.read(slug, f"samples.{lang}").get("cues", {}) for lang in LANGUAGES]
    lines = [line for table in tables for line in table.get(name, ())]
    if not lines:
        raise CourseError(f"The lesson {slug} has no block 'cues.{name}'.")
    plain = _plain(text)
    return any(all(_plain(part) in plain for part in line.split(" + ")) for line in lines)
