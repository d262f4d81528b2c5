"""A subagent works in a window of its own. A brief goes in and a report comes out, and both lose facts."""

from collections.abc import Callable
from math import inf

from ctxlab.sim import tools
from ctxlab.sim.assumptions import SUBAGENT_BRIEF
from ctxlab.sim.events import Delegate, Event
from ctxlab.sim.retelling import retell
from ctxlab.sim.session import Session
from ctxlab.sim.stores import Item, Window
from ctxlab.sim.timeline import DIALOGUE, MEMORY, OUTPUT, SYSTEM


def delegate(session: Session, event: Delegate, perform: Callable[[Session, Event], None]) -> None:
    profile, loss = session.profile, session.assumptions.report_loss
    session.log("delegate", event.task, tools.ask(session, SUBAGENT_BRIEF, profile.call_framing_tokens))
    helper = _start(session, event.agent)
    briefed, edits = helper.window.held.copy(), len(session.undo)
    while (done := helper.event - session.event) < len(event.events):
        helper.event += 1
        perform(helper, event.events[done])

    found = helper.window.held - briefed - session.window.held
    report = retell(session, found, "report", loss, inf)
    full = profile.report_tokens if event.report is None else event.report
    tokens = min(full, profile.tokens_in(profile.report_characters))
    helper.log("reply", "", tools.ask(helper, tokens))
    session.lose(found.difference(report.kept), "not_reported")
    session.add(Item(OUTPUT, tokens, report.kept + tools.said(session, event.facts)))
    # The report says which files changed, so the agent knows not to trust its own copies.
    for path, _ in session.undo[edits:]:
        session.window.copies.pop(path, None)
    session.log("report", event.task, note="capped" if tokens < full else "", full=full)


def _start(session: Session, agent: str) -> Session:
    """It shares the disk, the bill and the clock, and has its own window and cache."""
    helper = session.shallow_copy()
    helper.parent, helper.history, helper.losses = session, [], session.losses.copy()
    helper.long_cache, helper.refills, helper.reading_first = False, 0, False
    if agent == "fork":
        helper.window = session.window.copy()
        return helper
    # The Explore agent skips the project's instructions.
    instructions = [item for item in session.startup() if item.category == MEMORY and agent != "explore"]
    helper.window = Window((Item(SYSTEM, session.profile.subagent_startup_tokens), *instructions))
    helper.cached, helper.miss = 0, "start"
    brief = retell(session, session.window.held, "brief", session.assumptions.report_loss, inf)
    helper.add(Item(DIALOGUE, SUBAGENT_BRIEF, brief.kept))
    helper.lose(session.window.held - helper.window.held, "not_briefed")
    return helper
