"""Seeded scenarios with no words: as many as an experiment needs."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ctxlab.sim.events import Action, Decision, Event, Idle, Prompt, Read, Reply
from ctxlab.sim.facts import Fact
from ctxlab.sim.project import File, McpServer, Project, Skill
from ctxlab.sim.routine import result_tokens, routine
from ctxlab.sim.scenarios import Scenario
from ctxlab.sim.validation import check_number

_KINDS = ("rule", "decision", "rejected", "finding")
_TURN_REQUESTS = 20
# Assumed: a modest set-up, with one server and a few skills.
_PROJECT = Project(servers=(McpServer("github"),), skills=tuple(map(Skill, ("review", "deploy", "migrate"))))


def long_session(requests: int = 200, seed: int = 0) -> Scenario:
    """One task of routine work, long enough by default to fill a 200K window."""
    check_number("requests", requests, 1, 100_000, whole=True)
    story = _Story(seed)
    files = story.files(6)
    story.events += [Prompt(task="work"), *(Read(path) for path in files[:requests])]
    left = requests - len(files)
    while left > 0:
        size = min(left, _TURN_REQUESTS)
        story.turn(size, files)
        left -= size
    return story.scenario()


def random_scenario(seed: int = 0) -> Scenario:
    """Some work, one decision, and more work: a new task, the same one, a fresh attempt or a noisy search."""
    story = _Story(seed)
    files = story.files(story.between(3, 8))
    facts = story.facts(story.between(2, 8))
    story.events += [Prompt(task="first", facts=tuple(facts)), *(Read(path) for path in files)]
    story.turn(story.between(5, 80), files)
    dead_end = story.rng.random() < 0.25
    latest = story.facts(story.between(0, 1 if dead_end else 3))
    story.turn(story.between(20, 45) if dead_end else story.between(3, 20), () if dead_end else files, says=latest)
    if story.rng.random() < 0.25:
        story.events.append(Idle(story.pick((15, 45, 90))))
    story.events.append(Decision())

    known = facts + latest
    if not dead_end and story.rng.random() < 0.35:
        files = story.files(story.between(2, 6))
        story.turn(story.between(5, 70), files, needs=known[: story.pick((0, 0, 1))], task="second", first=files)
        return story.scenario()
    needs = [name for name in known if story.rng.random() < 0.6]
    if story.rng.random() < 0.3:
        findings = story.facts(story.between(1, 2))
        logs = story.files(story.between(3, 8), smallest=0.93)
        story.turn(story.between(4, 20), (), says=findings, first=logs)
        needs += findings
    story.turn(story.pick((story.between(3, 12), story.between(12, 80))), files, needs=needs)
    return story.scenario()


class _Story:
    def __init__(self, seed: int) -> None:
        check_number("seed", seed, 0, 2**62, whole=True)
        self.seed = seed
        self.rng = Random(seed)
        self.events: list[Event] = []
        self.all_facts: list[Fact] = []
        self.all_files: list[File] = []

    def between(self, low: int, high: int) -> int:
        return low + int(self.rng.random() * (high - low + 1))

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def files(self, count: int, smallest: float = 0.5) -> list[str]:
        """Files that the work centres on, from the larger end of real reads."""
        for _ in range(count):
            tokens = result_tokens("read", smallest + (1 - smallest) * self.rng.random())
            self.all_files.append(File(f"src/part_{len(self.all_files) + 1}.py", tokens))
        return [file.path for file in self.all_files[len(self.all_files) - count :]]

    def facts(self, count: int) -> list[str]:
        for _ in range(count):
            kind = self.pick(_KINDS)
            reason = self.between(12, 30) if kind in ("decision", "rejected") else 0
            self.all_facts.append(Fact(f"f{len(self.all_facts)}", kind, "", self.between(12, 30), "", reason))
        return [fact.id for fact in self.all_facts[len(self.all_facts) - count :]]

    def turn(
        self,
        requests: int,
        files: Sequence[str],
        needs: Sequence[str] = (),
        says: Sequence[str] = (),
        task: str = "",
        first: Sequence[str] = (),
    ) -> None:
        """A prompt, reads of the files in `first`, then `requests` requests of which the last is the reply."""
        actions: list[Action] = [*routine(self.rng, requests - 1, files), Reply(facts=tuple(says))]
        for name in needs:
            at = self.between(0, len(actions) - 1)
            actions[at] = replace(actions[at], needs=(*actions[at].needs, name))
        self.events += [Prompt(task=task), *(Read(path) for path in first), *actions]

    def scenario(self) -> Scenario:
        project = replace(_PROJECT, files=tuple(self.all_files))
        return Scenario(tuple(self.events), tuple(self.all_facts), project, seed=self.seed)
