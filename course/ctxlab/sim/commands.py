"""What the user does: prompts, commands, and changes made outside the agent."""

from ctxlab.errors import InputError
from ctxlab.sim import billing, tools
from ctxlab.sim.assumptions import CORRECTION, NOTE_HEADINGS, NOTICE
from ctxlab.sim.compaction import compact
from ctxlab.sim.events import (
    Clear,
    Compact,
    ConnectMcp,
    HandEdit,
    Hook,
    Idle,
    Prompt,
    Remember,
    Resume,
    Rewind,
    SwitchModel,
    WriteNote,
)
from ctxlab.sim.project import McpServer
from ctxlab.sim.reloading import hook_output
from ctxlab.sim.retelling import retell
from ctxlab.sim.session import Session
from ctxlab.sim.startup import preloads
from ctxlab.sim.stores import Checkpoint, Item, Saved, Stored, Window
from ctxlab.sim.timeline import DIALOGUE, FILES, MCP, OUTPUT
from ctxlab.sim.validation import check_choice, check_number


def prompt(session: Session, event: Prompt) -> None:
    session.turn += 1
    session.task = event.task or session.task
    checkpoint = Checkpoint(session.window, len(session.window.items), len(session.undo))
    session.checkpoints = (*session.checkpoints, checkpoint)[-session.profile.checkpoints :]
    session.add(Item(DIALOGUE, event.tokens, tools.said(session, event.facts)))
    session.log("prompt", event.text)


def hook(session: Session, event: Hook) -> None:
    tokens, facts = hook_output(session, event.tokens), tools.said(session, event.facts)
    capped = tokens < event.tokens
    if capped:
        session.lose(facts, "capped")
    session.add(Item(OUTPUT, tokens, () if capped else facts))
    session.log("hook", event.name, note="capped" if capped else "", full=event.tokens)


def connect(session: Session, event: ConnectMcp) -> None:
    server = McpServer(event.name, event.tools, event.tokens)
    if all(server.name != other.name for other in session.servers):
        session.servers += (server,)
        if preloads(session.profile, session.project, session.servers):
            session.replace_window(_with_todays_tools(session, session.window), "", "tools")
        elif session.project.mcp != "off":
            session.add(Item(MCP, server.name_tokens))
    session.log("connect", server.name, full=server.tokens)


def hand_edit(session: Session, event: HandEdit) -> None:
    file = tools.stored(session, event.path)
    session.disk.write(event.path, file.tokens, file.facts, session.turn)
    if event.path in session.window.copies:
        session.add(Item(DIALOGUE, NOTICE))
    session.log("hand_edit", event.path)


def remember(session: Session, event: Remember) -> None:
    file = session.disk.get(event.path, Stored(0))
    new = tuple(part for part in session.facts.parts(event.facts) if part not in file.facts)
    session.disk.write(event.path, file.tokens + sum(map(session.facts.tokens, new)), file.facts + new, session.turn)
    session.log("remember", event.path)


def idle(session: Session, event: Idle) -> None:
    profile, timeline = session.profile, session.timeline
    back = timeline.minutes + event.minutes
    due = session.expires - session.cache_minutes + profile.idle_compaction_minutes
    large = session.window.used > profile.idle_compaction_above
    if session.project.idle_compaction and session.long_cache and large and timeline.minutes <= due < back:
        timeline.minutes = due
        compact(session, Compact(), "idle")
    timeline.minutes = max(back, timeline.minutes)
    session.log("idle", f"{event.minutes:g}")


def switch_model(session: Session, event: SwitchModel) -> None:
    prices = billing.prices(event.model)
    if prices != session.prices:
        session.prices, session.cached, session.miss = prices, 0, "model"
        session.saved = tuple(saved._replace(cached=0) for saved in session.saved)
    session.log("model", prices.title)


def write_note(session: Session, event: WriteNote) -> None:
    assumed, window = session.assumptions, session.window
    known = {part for item in window.items for part in item.facts}
    old = session.disk.get(event.path)
    note = retell(session, known, "note", assumed.note_loss, assumed.note_budget, survivors=old.facts if old else ())
    tokens = NOTE_HEADINGS + note.tokens
    session.add(Item(DIALOGUE, CORRECTION))
    request = tools.ask(session, tokens, session.profile.call_framing_tokens)
    session.undo.append((event.path, old))
    file = session.disk.write(event.path, tokens, note.kept, session.turn)
    session.window.add(Item(FILES, 0, (), event.path, file.version))
    session.left_out_of_note = frozenset(known.difference(note.kept))
    session.log("note", event.path, request)
    session.log("reply", "", tools.ask(session, NOTICE))


def clear(session: Session, event: Clear) -> None:
    _save(session, event.name)
    session.conversation = 1 + session.count("conversation")
    session.checkpoints = ()
    session.replace_window(Window(session.startup()), "cleared", "clear")
    session.lose(session.left_out_of_note, "not_noted")
    session.left_out_of_note = frozenset()
    session.reading_first = True
    session.log("clear", event.name)


def resume(session: Session, event: Resume) -> None:
    if not session.saved:
        raise InputError("There is no conversation to resume. Clear one first.")
    if event.name:
        check_choice("name", event.name, [saved.name for saved in session.saved if saved.name])
    saved = next(saved for saved in reversed(session.saved) if event.name in ("", saved.name))
    session.saved = tuple(other for other in session.saved if other is not saved)
    _save(session, "")
    session.conversation, session.task, session.checkpoints = saved.conversation, saved.task, saved.checkpoints
    session.replace_window(_with_todays_tools(session, saved.window.copy()), "cleared", "resume")
    unchanged = session.window.startup == saved.window.startup
    if unchanged and session.timeline.minutes <= saved.expires and saved.cached > session.cached:
        session.cached, session.expires, session.miss = saved.cached, saved.expires, ""
    session.log("resume", saved.name)


def rewind(session: Session, event: Rewind) -> None:
    if not session.checkpoints:
        raise InputError("There is no earlier prompt to rewind to in this conversation.")
    check_number("turns", event.turns, 1, len(session.checkpoints))
    checkpoint = session.checkpoints[-event.turns]
    while event.code and len(session.undo) > checkpoint.edits:
        path, before = session.undo.pop()
        if before is None:
            session.disk.pop(path, None)
        else:
            session.disk[path] = before
    if event.code:
        # Later checkpoints may stay, and must not count edits that have been undone.
        session.checkpoints = tuple(
            one._replace(edits=min(one.edits, len(session.undo))) for one in session.checkpoints
        )
    if event.conversation:
        session.checkpoints = session.checkpoints[: -event.turns]
        session.replace_window(_with_todays_tools(session, checkpoint.restored()), "rewound", "rewind")
    session.log("rewind", str(event.turns))


def _with_todays_tools(session: Session, window: Window) -> Window:
    """Preloaded definitions belong to the servers connected now, whichever conversation is open."""
    if not preloads(session.profile, session.project, session.servers):
        return window
    definitions = Item(MCP, sum(server.tokens for server in session.servers))
    return Window((definitions, *(item for item in window.startup if item.category != MCP)), window.items)


def _save(session: Session, name: str) -> None:
    if session.window.items:
        conversation = session.conversation, session.task, session.window, session.checkpoints
        session.saved += (Saved(name, *conversation, session.cached, session.expires),)
