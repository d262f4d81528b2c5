"""Which facts a student's own words are about. Matching by cue phrases is an assumption, not understanding."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from ctxlab.errors import InputError
from ctxlab.sim.facts import WHY, Cues, Fact
from ctxlab.sim.phrases import find, normalise, searchable
from ctxlab.sim.profiles import DATA

__all__ = ["MAX_CHARACTERS", "named", "naming", "normalise", "stated", "stating"]

MAX_CHARACTERS = 10_000
# Each part that a text speaks of, and the cue phrases that say so.
Matches = dict[str, tuple[str, ...]]

_SENTENCE_END = re.compile(r"[.!?\u061f](?:\s+|$)|[\n\u3002\uff01\uff1f]+")
_FACTS_PER_LINK = 2


def named(text: str, facts: Iterable[Fact]) -> frozenset[str]:
    """The parts that a focus points at."""
    return frozenset(naming(text, facts))


def stated(text: str, facts: Iterable[Fact]) -> frozenset[str]:
    """The parts that a summary or a note really says."""
    return frozenset(stating(text, facts))


def naming(text: str, facts: Iterable[Fact]) -> Matches:
    """A focus need only name a fact's subject or its kind. The reason must be asked for as well."""
    plain = " | ".join(_sentences(text))
    why = _match((_common()["why"],), plain)
    found: Matches = {}
    for fact in facts:
        if subject := _match(fact.cues[:1], plain) or _match((_common()[fact.kind],), plain):
            found[fact.id] = subject
            if fact.reason_tokens and (reason := _match(fact.reason_cues, plain) or why):
                found[fact.id + WHY] = reason
    return found


def stating(text: str, facts: Iterable[Fact], linking: Sequence[str] = ()) -> Matches:
    """One sentence must hold all of a fact's cues, and that sentence or the next its reason's.

    The build passes `linking` words that are newer than those installed.
    """
    facts, sentences = tuple(facts), _sentences(text)
    found: Matches = {}
    for index, sentence in enumerate(sentences):
        said = [(fact, words) for fact in facts if (words := _match(fact.cues, sentence))]
        if not said or not _is_prose(sentence, [fact for fact, _ in said], linking or _common()["linking"]):
            continue
        for fact, words in said:
            found.setdefault(fact.id, words)
            for passage in sentences[index : index + 2]:
                if (reason := _match(fact.reason_cues, passage)) and _has_own_words(passage, [fact]):
                    found.setdefault(fact.id + WHY, reason)
    return found


@lru_cache(maxsize=32)
def _sentences(text: str) -> tuple[str, ...]:
    if len(text) > MAX_CHARACTERS:
        raise InputError("Shorten `{name}`. The limit in characters is {limit}.", name="text", limit=MAX_CHARACTERS)
    return tuple(filter(None, map(searchable, _SENTENCE_END.split(text))))


@lru_cache(maxsize=512)
def _match(cues: Cues, text: str) -> tuple[str, ...]:
    """A phrase from every group, or nothing."""
    words = []
    for group in cues:
        hit = next(find(group, text), None)
        if hit is None:
            return ()
        words.append(hit[0].removesuffix("*"))
    return tuple(words)


def _is_prose(sentence: str, facts: Sequence[Fact], linking: Sequence[str]) -> bool:
    """A list of keywords lacks linking words, or has nothing besides the cues. An attached prefix links too."""
    links = {match.start() for _, match in find(linking, sentence)}
    links |= {match.start() for match in _occurrences(sentence, facts) if match[1]}
    return _FACTS_PER_LINK * len(links) >= len(facts) and _has_own_words(sentence, facts)


def _has_own_words(sentence: str, facts: Sequence[Fact]) -> bool:
    covered = {at for match in _occurrences(sentence, facts) for at in range(match.end(1), match.end())}
    return any(letter != " " and at not in covered for at, letter in enumerate(sentence))


def _occurrences(sentence: str, facts: Sequence[Fact]) -> list[re.Match[str]]:
    groups = (group for fact in facts for group in (*fact.cues, *fact.reason_cues))
    return [match for group in groups for _, match in find(group, sentence)]


@cache
def _common() -> dict[str, tuple[str, ...]]:
    """Words that serve every scenario, built from course/scenarios/<lang>.md."""
    return {name: tuple(words) for name, words in json.loads(DATA.joinpath("cues.json").read_text("utf-8")).items()}
