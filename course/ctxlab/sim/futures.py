"""One session under many seeds at once. Seeds that have had the same luck so far share one branch."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ctxlab.sim import stretches
from ctxlab.sim.events import Event
from ctxlab.sim.luck import EvenLuck
from ctxlab.sim.playing import make_move
from ctxlab.sim.policies import MOVES
from ctxlab.sim.session import Session
from ctxlab.sim.timeline import Timeline


class Futures(NamedTuple):
    events: Sequence[Event]
    luck: EvenLuck
    branches: list[tuple[Session, list[int]]]
    plan: tuple[str, ...] = ()

    @classmethod
    def of(cls, session: Session, events: Sequence[Event], seeds: range) -> Futures:
        """From the decision where the session stands."""
        luck, root = EvenLuck(seeds), session.fork(record=False)
        root.luck, root.shortcuts, root.history = luck.draw, {}, []
        return cls(stretches.marked(events, session.event), luck, [(root, list(seeds))])

    def after(self, move: str) -> Futures:
        """At the next decision, or the end."""
        branches = []
        for session, waiting in self.branches:
            while waiting:
                branch = session.fork(waiting[0])
                make_move(branch, self.events, move)
                alike = self.luck.alike(waiting, branch.draws)
                branches.append((branch, alike))
                waiting = sorted(set(waiting).difference(alike))
        return self._replace(branches=branches, plan=(*self.plan, move))

    def endings(self) -> Iterator[Futures]:
        """The end of every plan for the decisions that remain."""
        if self.branches[0][0].event >= len(self.events):
            yield self
        else:
            for move in MOVES:
                yield from self.after(move).endings()

    def timelines(self) -> list[Timeline]:
        """One for each seed."""
        return [session.timeline for session, seeds in self.branches for _ in seeds]
