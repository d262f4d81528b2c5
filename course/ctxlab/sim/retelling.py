"""What a summary, a note, a brief or a report keeps. None of them knows what will be needed later."""

from collections.abc import Collection
from operator import itemgetter
from typing import NamedTuple

from ctxlab.sim.assumptions import NEGLECT, NEGLECT_OF_SURVIVORS
from ctxlab.sim.session import Session


class Retelling(NamedTuple):
    kept: tuple[str, ...]
    tokens: int
    over_budget: tuple[str, ...]


def retell(
    session: Session,
    held: Collection[str],
    occasion: str,
    loss: float,
    budget: float,
    focused: Collection[str] = (),
    survivors: Collection[str] = (),
) -> Retelling:
    """Each part may be overlooked; those that are not fill the budget, the focused and the favoured first."""
    assumed = session.assumptions
    round_number = session.count(occasion)
    noticed = []
    for fact in session.facts.values():
        rank = (False, 0.0)
        for part in fact.parts:
            if part not in held:
                break
            neglect = NEGLECT[fact.kind] ** assumed.favour if part == fact.id else 1.0
            risk = loss * neglect
            if part in survivors:
                risk *= NEGLECT_OF_SURVIVORS
            if part in focused:
                risk *= 1 - assumed.focus_effect
            if session.happens(risk, occasion, round_number, part):
                break
            # A reason never ranks above its statement, without which it says nothing.
            rank = max(rank, (part not in focused, neglect))
            noticed.append((rank, part, fact.id))

    kept: dict[str, None] = {}
    over_budget = []
    spent = 0
    for _, part, statement in sorted(noticed, key=itemgetter(0)):
        tokens = session.facts.tokens(part)
        if spent + tokens <= budget and (part == statement or statement in kept):
            kept[part] = None
            spent += tokens
        else:
            over_budget.append(part)
    return Retelling(tuple(part for _, part, _ in noticed if part in kept), spent, tuple(over_budget))
