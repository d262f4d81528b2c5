"""Whether the window holds what an action relies on, and what it costs when it does not."""

from ctxlab.sim import shortcuts, tools
from ctxlab.sim.assumptions import CORRECTION, REWORK_CALL, REWORK_RESULT
from ctxlab.sim.events import Action, Edit
from ctxlab.sim.session import Session
from ctxlab.sim.stores import Item
from ctxlab.sim.timeline import DIALOGUE, OUTPUT, Mistake

# A fact or a path, the cause, how it came about, and in which turn.
Fault = tuple[str, str, str, int]


def files_used(event: Action) -> tuple[str, ...]:
    return (event.path, *event.uses) if isinstance(event, Edit) else event.uses


def prepare(session: Session, event: Action) -> list[Fault]:
    """Let the agent fetch what it knows that it lacks, and return what it does not know that it lacks."""
    if session.reading_first:
        session.reading_first = False
        for path in session.project.read_first:
            file, copy = session.disk.get(path), session.window.copies.get(path)
            if file and not (copy and copy.version == file.version):
                tools.read_file(session, path, file)
    faults = []
    for path in files_used(event):
        file, copy = session.disk.get(path), session.window.copies.get(path)
        if file is None and path not in event.uses:
            continue
        if file is None or copy is None:
            tools.stored(session, path)
            tools.find_again(session, path)
        elif copy.version != file.version:
            if session.happens(session.assumptions.notice_heeded, "notice", path, file.changed_turn):
                tools.read_file(session, path, file, note="reread")
            else:
                faults.append((path, "stale", "changed", file.changed_turn))
    for part in event.needs:
        session.facts.of(part)
        occurrence = session.count(("need", part))
        if part not in session.window.held:
            faults.append((part, "absent", *session.losses.get(part, ("never_read", session.turn))))
        elif session.happens(
            session.assumptions.dilution * session.window.used / 100_000, "dilution", part, occurrence
        ):
            faults.append((part, "ignored", "diluted", session.turn))
    return faults


def repair(session: Session, faults: list[Fault]) -> None:
    """The user notices, says what was missing, and the agent does the work again."""
    timeline, assumed = session.timeline, session.assumptions
    for name, cause, how, cause_turn in faults:
        event = (session.parent or session).event
        timeline.mistakes.append(Mistake(len(timeline.steps), session.turn, event, name, cause, how, cause_turn))
        timeline.minutes += assumed.mistake_minutes
        restated = () if cause == "stale" else session.facts.of(name).parts
        session.add(Item(DIALOGUE, CORRECTION, restated))
        session.log("mistake", name, note=cause)
        if cause == "stale":
            tools.read_file(session, name, session.disk[name], note="reread")
        if not shortcuts.take(session, "rework", _rework):
            _rework(session, name)
        timeline.rework_requests += assumed.rework_requests


def _rework(session: Session, label: str = "") -> None:
    for _ in range(session.assumptions.rework_requests):
        tools.call(session, "rework", label, REWORK_CALL, Item(OUTPUT, REWORK_RESULT), "rework")
