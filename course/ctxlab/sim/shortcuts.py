"""Work in which luck has no part is played once. Other branches then take its effect in one step, at their own size."""

from collections.abc import Callable, Hashable
from sys import maxsize
from typing import NamedTuple

from ctxlab.sim.session import Session
from ctxlab.sim.stores import Stored, Window
from ctxlab.sim.timeline import Timeline


class Effect(NamedTuple):
    """`last` is how far the window had grown at the last request, and `earlier` the sum of that at the others."""

    requests: int
    output: int
    last: int
    earlier: int
    added: Window
    files: dict[str, Stored]
    clock: int
    undo: list[tuple[str, Stored | None]]


def take(session: Session, key: Hashable, work: Callable[[Session], None]) -> bool:
    """Leave the session as `work` would, or untouched if there is no shortcut.

    `key` names the work and all that it reads of the session, except the window's size and the cache.
    """
    known, used, prices = session.shortcuts, session.window.used, session.prices
    if known is None or used < prices.min_cacheable:
        return False
    try:
        effect = known[key]
    except KeyError:
        effect = known[key] = _effect(session, work)
    if effect is None:
        return False
    requests, output, last, earlier, added, files, clock, undo = effect
    if used + last >= session.timeline.threshold or prices.rates(used) is not prices.rates(used + last):
        return False
    session.send(output, last, requests, (requests - 1) * used + earlier)
    session.window.extend(added)
    if files:
        session.disk.update(files)
        session.disk.clock = clock
        session.undo += undo
    return True


def _effect(session: Session, work: Callable[[Session], None]) -> Effect | None:
    """What the work does in a window with no limit, or None if it depends on luck."""
    trial = session.fork(record=False)
    trial.shortcuts = None
    trial.timeline = bill = Timeline(maxsize, maxsize)
    work(trial)
    if trial.draws or not bill.requests:
        return None
    used = session.window.used
    last = trial.cached - used
    return Effect(
        bill.requests,
        bill.output,
        last,
        bill.tokens - bill.output - bill.requests * used - last,
        Window((), trial.window.items[len(session.window.items) :]),
        dict(trial.disk.items() - session.disk.items()),
        trial.disk.clock,
        trial.undo[len(session.undo) :],
    )
