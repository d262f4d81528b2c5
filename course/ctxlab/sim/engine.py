"""Applying events to a session."""

from collections.abc import Callable
from typing import Any

from ctxlab.errors import InputError
from ctxlab.sim import commands, compaction, mistakes, stretches, subagents, tools
from ctxlab.sim.events import Action, Event
from ctxlab.sim.session import Session, Stopped

MAX_REQUESTS = 200_000
_WAYS_OUT = frozenset({"clear", "compact", "rewind", "resume", "clear_output"})


def apply(session: Session, event: Event) -> None:
    """Do the next event. After a stop, nothing happens until a command makes room."""
    session.event += 1
    apply_here(session, event)


def apply_here(session: Session, event: Event) -> None:
    """For callers that keep `session.event` themselves, as their place in a list of events."""
    if not isinstance(event, Event):
        raise InputError("`{given}` is not an event. Use one such as `sim.Read(...)`.", given=repr(event)[:40])
    timeline = session.timeline
    if timeline.requests > MAX_REQUESTS:
        raise InputError("This session is too long. The limit in requests is {limit}.", limit=MAX_REQUESTS)
    if timeline.stopped:
        if event.kind not in _WAYS_OUT:
            return
        timeline.stopped, session.refills = "", 0
    try:
        _perform(session, event)
    except Stopped as stop:
        timeline.stopped = str(stop)
        timeline.stops += 1
        session.log("stop", note=timeline.stopped)


def _perform(session: Session, event: Event) -> None:
    if type(event) is stretches.Stretch:
        stretches.play(session, event, _perform)
        return
    if isinstance(event, Action):
        # Room is made first, so that the action is judged on the window that it is really sent with.
        if session.window.used >= session.timeline.threshold:
            compaction.make_room(session)
        if event.needs or event.uses or event.kind == "edit" or session.reading_first:
            faults = mistakes.prepare(session, event)
            _HANDLERS[event.kind](session, event)
            mistakes.repair(session, faults)
            return
    _HANDLERS[event.kind](session, event)


_HANDLERS: dict[str, Callable[[Session, Any], None]] = {
    "reply": tools.reply,
    "read": tools.read,
    "mention": tools.mention,
    "edit": tools.edit,
    "run": tools.run,
    "mcp": tools.call_mcp,
    "skill": tools.use_skill,
    "delegate": lambda session, event: subagents.delegate(session, event, _perform),
    "prompt": commands.prompt,
    "hook": commands.hook,
    "connect": commands.connect,
    "hand_edit": commands.hand_edit,
    "remember": commands.remember,
    "idle": commands.idle,
    "model": commands.switch_model,
    "note": commands.write_note,
    "clear": commands.clear,
    "resume": commands.resume,
    "rewind": commands.rewind,
    "clear_output": compaction.clear_output,
    "compact": compaction.compact,
    "decision": lambda session, event: session.log("decision", event.text),
}
