"""The agent's actions: each is a request, and what it brings into the window."""

from fnmatch import fnmatchcase

from ctxlab.errors import InputError
from ctxlab.sim.assumptions import CALL, PLACEHOLDER, SEARCH_RESULT
from ctxlab.sim.compaction import make_room
from ctxlab.sim.events import CallMcp, Edit, Mention, Read, Reply, Run, UseSkill
from ctxlab.sim.session import Session
from ctxlab.sim.startup import preloads
from ctxlab.sim.stores import Item, Stored
from ctxlab.sim.timeline import DIALOGUE, FILES, MCP, MEMORY, OUTPUT, SKILLS, Request
from ctxlab.sim.validation import check_choice


def ask(session: Session, output: int, framing: int = 0, facts: tuple[str, ...] = ()) -> Request | None:
    """One request. What the model writes, its thinking included, stays in the window."""
    if session.window.used >= session.timeline.threshold:
        make_room(session)
    output += session.assumptions.thinking_tokens
    request = session.send(output)
    session.add(Item(DIALOGUE, output + framing, facts))
    return request


def call(session: Session, kind: str, label: str, output: int, result: Item, note: str = "", full: int = 0) -> None:
    request = ask(session, output, session.profile.call_framing_tokens)
    session.add(result)
    if session.record:
        session.log(kind, label, request, note, full or result.tokens)


def said(session: Session, facts: tuple[str, ...]) -> tuple[str, ...]:
    return session.facts.parts(facts) if facts else ()


def reply(session: Session, event: Reply) -> None:
    session.log("reply", event.text, ask(session, event.tokens, facts=said(session, event.facts)))


def read(session: Session, event: Read) -> None:
    read_file(session, event.path, stored(session, event.path, event.tokens), said(session, event.facts))


def read_file(session: Session, path: str, file: Stored, facts: tuple[str, ...] = (), note: str = "") -> None:
    page, left = session.profile.read_page_tokens, file.tokens
    while left > page:
        call(session, "read", path, CALL, Item(FILES, page), "page", file.tokens)
        left -= page
    last = Item(FILES, left, file.facts + facts, path, file.version)
    call(session, "read", path, CALL, last, "page" if left < file.tokens else note, file.tokens)
    if session.path_rules:
        _load_path_rules(session, path)


def find_again(session: Session, path: str) -> None:
    for _ in range(session.assumptions.search_requests):
        call(session, "run", f"rg --files -g {path.rpartition('/')[2]}", CALL, Item(OUTPUT, SEARCH_RESULT), "reread")
    read_file(session, path, stored(session, path), note="reread")


def stored(session: Session, path: str, tokens: int | None = None) -> Stored:
    """The file on disk. One that the project did not list was there all along, so this is no write."""
    if path not in session.disk:
        if tokens is None:
            raise InputError("There is no file `{path}` in the project. Give its size in `tokens`.", path=path)
        session.disk[path] = Stored(tokens)
    return session.disk[path]


def mention(session: Session, event: Mention) -> None:
    if event.path.endswith("/"):
        listing = PLACEHOLDER * max(1, sum(path.startswith(event.path) for path in session.disk))
        session.add(Item(FILES, listing if event.tokens is None else event.tokens))
        session.log("mention", event.path)
        return
    file = stored(session, event.path, event.tokens)
    tokens = min(file.tokens, session.profile.read_page_tokens)
    whole = tokens == file.tokens
    session.add(Item(FILES, tokens, file.facts, event.path, file.version) if whole else Item(FILES, tokens))
    session.log("mention", event.path, note="" if whole else "capped", full=file.tokens)
    _load_path_rules(session, event.path)


def edit(session: Session, event: Edit) -> None:
    request = ask(session, event.tokens, session.profile.call_framing_tokens, said(session, event.facts))
    before = session.disk.get(event.path)
    session.undo.append((event.path, before))
    tokens, facts = (before.tokens, before.facts) if before else (event.tokens, ())
    after = session.disk.write(event.path, tokens, facts, session.turn)
    session.add(Item(OUTPUT, event.result))
    # The agent knows its own change, unless a compaction has just taken the rest of the file.
    if before is None or event.path in session.window.copies:
        session.window.add(Item(FILES, 0, (), event.path, after.version))
    session.log("edit", event.path, request, full=event.result)
    if session.path_rules:
        _load_path_rules(session, event.path)


def run(session: Session, event: Run) -> None:
    profile = session.profile
    tokens, facts = event.tokens, said(session, event.facts)
    if event.failed:
        # The head and the tail are kept, and a failure's message is usually there.
        tokens = min(tokens, profile.tokens_in(profile.failed_command_characters))
    elif tokens * profile.characters_per_token > profile.command_characters:
        session.lose(facts, "capped")
        tokens, facts = profile.tokens_in(profile.preview_characters), ()
    if event.background:
        session.background += (event.command,)
    note = "capped" if tokens < event.tokens else ""
    call(session, "run", event.command, event.call, Item(OUTPUT, tokens, facts), note, event.tokens)


def call_mcp(session: Session, event: CallMcp) -> None:
    servers = {server.name: server for server in session.servers if session.project.mcp != "off"}
    if event.server not in servers:
        raise InputError("The MCP server `{name}` is not connected. Connect it first.", name=event.server)
    server, tool = servers[event.server], f"mcp__{event.server}"
    if tool not in session.window.copies and not preloads(session.profile, session.project, session.servers):
        call(session, "tool_search", server.name, CALL, Item(MCP, server.tokens // server.tools, name=tool))
    tokens = min(event.tokens, session.profile.mcp_result_tokens)
    note = "capped" if tokens < event.tokens else ""
    call(session, "mcp", server.name, CALL, Item(OUTPUT, tokens, said(session, event.facts)), note, event.tokens)


def use_skill(session: Session, event: UseSkill) -> None:
    skills = {skill.name: skill for skill in session.project.skills}
    check_choice("skill", event.name, skills)
    skill = skills[event.name]
    body = Item(SKILLS, skill.tokens, said(session, (*skill.facts, *event.facts)), f"/{skill.name}")
    call(session, "skill", skill.name, CALL, body)


def _load_path_rules(session: Session, path: str) -> None:
    for rule in session.path_rules:
        if rule.path not in session.window.copies and fnmatchcase(path, rule.applies_to):
            file = session.disk[rule.path]
            session.add(Item(MEMORY, file.tokens, file.facts, rule.path, file.version))
            session.log("rule", rule.path)
