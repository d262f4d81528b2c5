"""Making room: clearing old tool output, summarising, and giving up."""

from ctxlab.sim import cues
from ctxlab.sim.assumptions import PLACEHOLDER, SHORTEST_SUMMARY, SUMMARY_INSTRUCTION
from ctxlab.sim.events import ClearOutput, Compact
from ctxlab.sim.reloading import reloads
from ctxlab.sim.retelling import Retelling, retell
from ctxlab.sim.session import Session, Stopped
from ctxlab.sim.stores import Item, Window
from ctxlab.sim.timeline import FILES, MEMORY, OUTPUT, SUMMARY, Compaction, Reloaded


def make_room(session: Session) -> None:
    """Called before a request, once the window has reached the threshold."""
    if not session.project.auto_compact:
        return
    if session.project.clear_output_first:
        clear_output(session, ClearOutput())
        if session.window.used < session.profile.threshold:
            return
    at_once = session.event - session.last_compaction <= session.assumptions.refill_steps
    session.refills = session.refills + 1 if at_once else 0
    if session.refills >= session.profile.refills_before_stop:
        raise Stopped("thrashing")
    compact(session, Compact(), "auto")
    session.last_compaction = session.event


def clear_output(session: Session, event: ClearOutput) -> None:
    items = session.window.items.copy()
    results = [index for index, item in enumerate(items) if item.category in (FILES, OUTPUT) and item.tokens]
    for index in results[: max(0, len(results) - event.keep)]:
        if items[index].tokens > PLACEHOLDER:
            items[index] = Item(items[index].category, PLACEHOLDER)
    # An edit marks a file as known only while the text that it changed is still there.
    whole = {item.name for item in items if item.tokens}
    items = [item for item in items if item.tokens or item.name in whole]
    session.replace_window(Window(session.window.startup, items), "masked", "clear_output")
    session.log("clear_output")


def compact(session: Session, event: Compact, trigger: str = "manual") -> None:
    old, assumed = session.window, session.assumptions
    said = {part for item in old.items for part in item.facts}
    focused = _focused(session, event)
    summary = _summarise(session, event, said, focused)
    tokens = event.tokens
    if tokens is None:
        usual = min(round(assumed.summary_share * old.used), session.profile.summary_max_tokens)
        tokens = max(usual, SHORTEST_SUMMARY, summary.tokens)
    request = session.send(tokens, SUMMARY_INSTRUCTION, one_off=True)

    recent = _recent(old.items, assumed.recent_tokens)
    returning = list(reloads(session))
    written = Item(SUMMARY, tokens, summary.kept)
    # A subagent keeps the start-up load that it was given, which is not the main agent's.
    startup = old.startup if session.parent else session.startup()
    # Oldest first, as they came in, so that the next compaction still knows which are the latest.
    new = Window(startup, [written, *recent, *(item for _, item in reversed(returning) if item)])
    session.history.append((session.conversation, written))
    session.replace_window(new, "summarised", "compaction")
    session.reading_first = True
    session.log("compact", event.focus or "", request, trigger)
    if session.parent:
        return

    reloaded = [Reloaded("instructions", item.name, item.tokens) for item in new.startup if item.category == MEMORY]
    if recent:
        reloaded.append(Reloaded("recent", "", sum(item.tokens for item in recent)))
    reloaded += [report for report, _ in returning]
    told = {*summary.kept, *(part for item in recent for part in item.facts)}
    session.timeline.compactions.append(
        Compaction(
            step=len(session.timeline.steps) - 1,
            turn=session.turn,
            trigger=trigger,
            before=old.used,
            after=new.used,
            summary_tokens=tokens,
            kept=summary.kept,
            fates=_fates(session, old, told) if session.record else (),
            reloaded=tuple(reloaded),
            focused=tuple(sorted(focused & said)),
            over_budget=summary.over_budget,
        )
    )


def _focused(session: Session, event: Compact) -> set[str]:
    parts = set(session.facts.parts(event.keep))
    for text in (event.focus, session.project.compact_instructions):
        if text:
            parts |= cues.named(text, session.facts.values())
    return parts


def _summarise(session: Session, event: Compact, said: set[str], focused: set[str]) -> Retelling:
    if event.summary is not None:
        stated = cues.stated(event.summary, session.facts.values())
        kept = tuple(part for part in session.facts.parts(session.facts) if part in stated)
        return Retelling(kept, sum(map(session.facts.tokens, kept)), ())
    assumed = session.assumptions
    survivors = {part for item in session.window.items[:1] if item.category == SUMMARY for part in item.facts}
    return retell(session, said, "summary", assumed.summary_loss, assumed.summary_budget, focused, survivors)


def _recent(items: list[Item], budget: int) -> list[Item]:
    recent = []
    for item in reversed(items):
        budget -= item.tokens
        if budget < 0 or item.category == SUMMARY:
            break
        if item.tokens:
            recent.append(item)
    return recent[::-1]


def _fates(session: Session, old: Window, told: set[str]) -> tuple[tuple[str, str], ...]:
    """The fate of every fact that has been in the window, counting the files that the agent is about to read."""
    disk = session.disk
    from_disk = {part for path in session.project.read_first if path in disk for part in disk[path].facts}
    from_disk.update(part for item in (*session.window.startup, *session.window.items[1:]) for part in item.facts)
    fates = []
    for fact in session.facts.values():
        if fact.id in old.held or fact.id in session.losses or fact.id in from_disk:
            fate = fact.fate(told)
            fates.append((fact.id, "reloaded" if fate != "kept" and fact.parts[-1] in from_disk else fate))
    return tuple(fates)
