"""Unbroken runs of ordinary actions, marked so that a branch can take each as one shortcut."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby

from ctxlab.sim import shortcuts
from ctxlab.sim.events import Action, Edit, Event, Read, Reply, Run
from ctxlab.sim.mistakes import files_used
from ctxlab.sim.session import Session


class Stretch(Action):
    """Stands in the place of the first of its actions, and moves the session past the others."""

    kind = "stretch"
    actions: tuple[Action, ...]

    @cached_property
    def relied_on(self) -> tuple[str, ...]:
        return tuple({path for action in self.actions for path in files_used(action)})

    @cached_property
    def touched(self) -> tuple[str, ...]:
        return tuple({*self.relied_on, *(action.path for action in self.actions if isinstance(action, Read))})

    @cached_property
    def halves(self) -> tuple[Action, Action]:
        return self._split(len(self.actions) // 2)

    @cached_property
    def first_and_rest(self) -> tuple[Action, Action]:
        return self._split(1)

    def _split(self, at: int) -> tuple[Action, Action]:
        return _joined(self.actions[:at]), _joined(self.actions[at:])


def marked(events: Sequence[Event], first: int) -> list[Event]:
    """The events in their places, with a `Stretch` at the head of each run from `first` on."""
    result = list(events[:first])
    for ordinary, group in groupby(events[first:], _is_ordinary):
        run = tuple(group)
        result += (_joined(run), *run[1:]) if ordinary else run  # type: ignore[arg-type]
    return result


def play(session: Session, stretch: Stretch, perform: Callable[[Session, Event], None]) -> None:
    def work(trial: Session) -> None:
        for action in stretch.actions:
            perform(trial, action)

    if session.reading_first:
        # What is read first is often a note, which differs from branch to branch.
        early, late = stretch.first_and_rest
    elif shortcuts.take(session, _key(session, stretch), work):
        session.event += len(stretch.actions) - 1
        return
    else:
        early, late = stretch.halves
    perform(session, early)
    session.event += 1
    perform(session, late)


def _key(session: Session, stretch: Stretch) -> tuple[object, ...]:
    disk, copies = session.disk, session.window.copies
    rules = [(disk.get(rule.path), rule.path in copies) for rule in session.path_rules]
    files = *map(disk.get, stretch.touched), *map(copies.get, stretch.relied_on)
    return id(stretch), session.turn, disk.clock, files, *rules


def _joined(actions: tuple[Action, ...]) -> Action:
    return Stretch(actions) if len(actions) > 1 else actions[0]


def _is_ordinary(event: Event) -> bool:
    """Whether all that it changes is the window, the disk and the bill."""
    if isinstance(event, Run):
        return not (event.needs or event.facts or event.background)
    return isinstance(event, Read | Edit | Reply) and not event.needs
