"""A story stopped at its first compaction, compacted again and again, and played on after each round."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from ctxlab import sim
from ctxlab.sim import cues
from ctxlab.sim.engine import apply_here
from ctxlab.sim.events import Action
from ctxlab.sim.retelling import retell
from ctxlab.sim.routine import routine
from ctxlab.sim.timeline import Compaction, Mistake

ROUNDS = 5
SEEDS = 30
REQUESTS_BETWEEN = 50


class Story(NamedTuple):
    """`session` has played `scenario.events[:cut]`. `turns` is the turn in which each fact was said."""

    scenario: sim.Scenario
    cut: int
    session: sim.Session
    turns: dict[str, int]

    @property
    def facts(self) -> list[sim.Fact]:
        return [fact for fact in self.scenario.facts if fact.id in self.turns]


@dataclass(frozen=True)
class Setup:
    """`first` is the reader's compaction. Later rounds keep its focus, and the model writes their summaries."""

    name: str
    lang: str
    first: sim.Compact
    claude_md: tuple[str, ...]
    progress_md: tuple[str, ...]
    assumptions: sim.Assumptions


class Round(NamedTuple):
    compaction: Compaction
    before: tuple[int, ...]
    after: tuple[int, ...]
    held: frozenset[str]
    mistakes: list[Mistake]
    stopped: bool


@cache
def story(name: str, lang: str) -> Story:
    scenario = sim.scenario(name, lang)
    told = sim.run(scenario)
    stops = [*scenario.decisions, *(told.steps[one.step].event for one in told.compactions)]
    cut = min(stops, default=len(scenario.events))
    session = _played(scenario, cut)
    turns: dict[str, int] = {}
    for step in session.timeline.steps:
        if step.event >= 0:
            for fact in getattr(scenario.events[step.event], "facts", ()):
                turns.setdefault(fact, step.turn)
    return Story(scenario, cut, session, turns)


def rounds(setup: Setup, seed: int) -> list[Round]:
    """Seed 0 is the luck with which the story is told."""
    told = story(setup.name, setup.lang)
    session = told.session.fork(told.scenario.seed + seed)
    session.assumptions = setup.assumptions
    for facts, path in ((setup.claude_md, "CLAUDE.md"), (setup.progress_md, "PROGRESS.md")):
        if facts:
            apply_here(session, sim.Remember(facts, path))
    results = []
    for number in range(ROUNDS):
        session.record = False
        for action in _work(number):
            apply_here(session, action)
        session.record = True
        before = tuple(session.window.parts)
        apply_here(session, sim.Compact(setup.first.focus) if number else setup.first)
        held = frozenset(session.window.held)
        future = _play_on(session.fork(record=False), told)
        caused = [
            mistake
            for mistake in future.mistakes[len(session.timeline.mistakes) :]
            if mistake.how == "summarised" and mistake.fact not in held and mistake.cause_turn <= session.turn
        ]
        compaction = session.timeline.compactions[-1]
        results.append(Round(compaction, before, tuple(session.window.parts), held, caused, bool(future.stopped)))
    return results


@lru_cache(maxsize=16)
def survival(setup: Setup) -> list[dict[str, float]]:
    """For each round, the share of seeds in which each part is still to be had. Only the summaries are replayed."""
    told, assumed = story(setup.name, setup.lang), setup.assumptions
    session = told.session.fork(record=False)
    session.assumptions = assumed
    said = session.facts.parts(told.turns)
    on_disk = set(session.facts.parts(setup.claude_md + setup.progress_md))
    focused = cues.named(setup.first.focus or "", told.facts)
    own = None if setup.first.summary is None else cues.stated(setup.first.summary, told.facts)
    counts = [dict.fromkeys(said, 0) for _ in range(ROUNDS)]
    for seed in range(SEEDS):
        session.seed, session.occurrences = told.scenario.seed + seed, {}
        held: set[str] = set(said)
        kept: set[str] = set()
        for number, count in enumerate(counts):
            summary = retell(session, held, "summary", assumed.summary_loss, assumed.summary_budget, focused, kept)
            kept = set(summary.kept if number or own is None else own)
            held = kept | on_disk
            for part in held:
                count[part] += 1
    return [{part: times / SEEDS for part, times in count.items()} for count in counts]


def _played(scenario: sim.Scenario, cut: int) -> sim.Session:
    return sim.play(sim.Scenario(scenario.events[:cut], scenario.facts, scenario.project, seed=scenario.seed))


@cache
def _work(number: int) -> list[Action]:
    return routine(Random(number), REQUESTS_BETWEEN if number else 0)


def _play_on(session: sim.Session, told: Story) -> sim.Timeline:
    for index in range(told.cut, len(told.scenario.events)):
        event = told.scenario.events[index]
        # The reader's compaction stands in for the story's own.
        if index > told.cut or not isinstance(event, sim.Compact):
            session.event = index
            apply_here(session, event)
    return session.timeline
