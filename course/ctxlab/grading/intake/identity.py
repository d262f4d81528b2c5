"""Which person on a list each upload is from. A match is made only where it is the only one both ways."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ctxlab.grading.intake.names import as_id, spellings, words
from ctxlab.grading.intake.receipt import Receipt
from ctxlab.grading.intake.roster import Person

_Keys = Callable[[Person], Iterable[str]]
_Clues = Callable[[Receipt], Iterable[str]]


def _code(text: str) -> str:
    """Spreadsheets drop an id's leading zeros."""
    return as_id(text).casefold().lstrip("0") if text else ""


def _ids(person: Person) -> Iterable[str]:
    return map(_code, (person.id, person.email, person.email.partition("@")[0], *person.other_ids))


def _squashed(name: str) -> str:
    return "".join(words(name))


# From the surest evidence to the weakest.
_TIERS: list[tuple[_Clues, _Keys]] = [
    (lambda r: [r.number] if r.system == "moodle" else [], lambda p: [p.participant]),
    (lambda r: [_code(r.number)] if r.system == "canvas" else [], lambda p: [*_ids(p), _code(p.participant)]),
    (lambda r: [_code(r.listed_as)], _ids),
    (lambda r: [_code(r.name)] if r.system == "files" else [], _ids),
    # Canvas writes the family name first, so its order says nothing.
    (lambda r: [_squashed(r.name)] if r.system != "canvas" else [], lambda p: [_squashed(p.name)]),
    (lambda r: [_squashed(r.name)], lambda p: spellings(p.name)),
    (lambda r: [_code(w) for w in words(r.name) if len(w) > 3 and w.isdigit()], _ids),
]


def identify(receipts: list[Receipt], people: list[Person]) -> tuple[dict[Receipt, int], set[Receipt]]:
    """Each receipt's place in `people`, and the receipts that fit several people or compete for one."""
    matched: dict[Receipt, int] = {}
    unsure: set[Receipt] = set()
    for clues, keys in _TIERS:
        index: dict[str, set[int]] = defaultdict(set)
        for place, person in enumerate(people):
            for key in filter(None, keys(person)):
                index[key].add(place)
        taken = set(matched.values())
        claims: dict[int, list[Receipt]] = defaultdict(list)
        fits = {r: {place for clue in clues(r) for place in index.get(clue, ())} for r in receipts if r not in matched}
        for receipt, places in fits.items():
            for place in places - taken:
                claims[place].append(receipt)
        for receipt, places in fits.items():
            free = list(places - taken)
            if len(free) == 1 and claims[free[0]] == [receipt]:
                matched[receipt] = free[0]
            elif places:
                unsure.add(receipt)
    return matched, unsure - set(matched)
