"""Names in any script: comparing them, showing them, and making folder names of them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, count

_LONGEST_ID_BYTES = 100
# Part of the spelling of some names.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def plain(text: str) -> str:
    """One line, with no control or direction characters."""
    shown = (c for c in text if unicodedata.category(c) != "Cf" or c in _JOINERS)
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in shown)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def words(name: str) -> list[str]:
    """Without case, accents, vowel points or punctuation."""
    letters = unicodedata.normalize("NFKD", plain(name).casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if unicodedata.category(c) != "Mn" and c not in "'’׳ـ"))


def spellings(name: str) -> set[str]:
    """The name run together, starting from each of its words: the family name may come first or last."""
    parts = words(name)
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def choices_for(student_id: str, number: str = "") -> Iterator[str]:
    """The id, then ways of telling it from a namesake's."""
    yield student_id
    yield from (f"{student_id}_{suffix}" for suffix in chain([number] if number else [], count(2)))


def as_id(text: str) -> str:
    """Safe as a folder name, in a URL, and in `nbgrader export`."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in ".@-" else " " for c in plain(text))
    return "_".join(kept.split()).encode()[:_LONGEST_ID_BYTES].decode(errors="ignore").strip("._@-") or "student"
