"""Names in any script: comparing them, showing them, and making folder names of them."""

import re
import unicodedata

_LONGEST_ID_BYTES = 100


def plain(text: str) -> str:
    """One line, with no control or direction characters."""
    kept = (c if unicodedata.category(c) not in ("Cc", "Cs") else " " for c in text if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def words(name: str) -> list[str]:
    """Without case, accents, vowel points or punctuation."""
    letters = unicodedata.normalize("NFKD", plain(name).casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if unicodedata.category(c) != "Mn" and c not in "'’׳ـ"))


def spellings(name: str) -> set[str]:
    """The name run together, starting from each of its words: the family name may come first or last."""
    parts = words(name)
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def as_id(text: str) -> str:
    """Safe as a folder name, in a URL, and in `nbgrader export`."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in ".@-" else " " for c in plain(text))
    return "_".join(kept.split()).encode()[:_LONGEST_ID_BYTES].decode(errors="ignore").strip("._@-") or "student"
