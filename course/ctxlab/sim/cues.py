"""Which facts a student's own words are about. Matching by cue phrases is an assumption, not understanding."""

import unicodedata
from collections.abc import Iterable

from ctxlab.sim.facts import WHY, Cues, Fact


def named(text: str, facts: Iterable[Fact]) -> frozenset[str]:
    """The parts that a focus points at."""
    return stated(text, facts)


def stated(text: str, facts: Iterable[Fact]) -> frozenset[str]:
    """The parts that a summary or a note really says."""
    folded = text.casefold()

    def matches(cues: Cues) -> bool:
        return bool(cues) and all(any(phrase.casefold() in folded for phrase in group) for group in cues)

    parts = set()
    for fact in facts:
        if matches(fact.cues):
            parts.add(fact.id)
            if matches(fact.reason_cues):
                parts.add(fact.id + WHY)
    return frozenset(parts)


_LETTER_FORMS = str.maketrans("ךםןףץٱىة", "כמנפצايه", "ـ'’׳״")


def normalise(text: str) -> str:
    """Words between single spaces, without case, accents, points, direction marks, punctuation or letter variants."""
    # Decomposing also takes the hamza and the madda off an alef.
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTER_FORMS)
    kept = (c if c.isalnum() else " " for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join("".join(kept).split())
