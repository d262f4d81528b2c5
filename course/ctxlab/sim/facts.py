"""Facts: what a message says that a later step may need.

A fact has one or two parts. The part `"tabs"` is the statement and `"tabs.why"` is its reason.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ctxlab.sim.assumptions import NEGLECT
from ctxlab.sim.validation import check_choice, check_number

WHY = ".why"

# Every group must match, through any one of its phrases.
Cues = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    kind: str = "finding"
    text: str = ""
    tokens: int = 20
    reason: str = ""
    reason_tokens: int = 0
    cues: Cues = ()
    reason_cues: Cues = ()

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, NEGLECT)
        check_number("tokens", self.tokens, whole=True)
        check_number("reason_tokens", self.reason_tokens, whole=True)

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.id, self.id + WHY) if self.reason_tokens else (self.id,)

    def fate(self, held: Collection[str]) -> str:
        """ "kept", "blurred" (the statement without its reason) or "lost"."""
        if self.id not in held:
            return "lost"
        return "kept" if self.parts[-1] in held else "blurred"


class FactBook(dict[str, Fact]):
    """A scenario's facts by id."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        super().__init__((fact.id, fact) for fact in facts)

    def of(self, part: str) -> Fact:
        name = part.removesuffix(WHY)
        if name not in self:
            check_choice("fact", name, self)
        fact = self[name]
        if name != part and not fact.reason_tokens:
            check_choice("fact", part, self)
        return fact

    def parts(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(part for name in ids for part in self.of(name).parts)

    def tokens(self, part: str) -> int:
        fact = self.of(part)
        return fact.tokens if part == fact.id else fact.reason_tokens
