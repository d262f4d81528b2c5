"""What comes back after compaction, besides the summary."""

from collections.abc import Iterator

from ctxlab.sim.assumptions import NOTICE, PLACEHOLDER
from ctxlab.sim.session import Session
from ctxlab.sim.stores import Item
from ctxlab.sim.timeline import DIALOGUE, FILES, MEMORY, OUTPUT, SKILLS, Reloaded

Reload = tuple[Reloaded, Item | None]


def reloads(session: Session) -> Iterator[Reload]:
    """Each thing that the window had loaded, and the item in which it returns, if it does."""
    startup = {item.name for item in session.window.startup}
    loaded = [item for name, item in reversed(session.window.copies.items()) if name not in startup]
    yield from _files(session, [item.name for item in loaded if item.category == FILES and item.name in session.disk])
    yield from _skills(session, [item for item in loaded if item.category == SKILLS])
    for item in loaded:
        if item.category == MEMORY:
            yield Reloaded("dropped_rule", item.name, 0), None
    if session.project.compact_hook:
        tokens = hook_output(session, session.project.compact_hook)
        yield Reloaded("hook", "SessionStart", tokens), Item(OUTPUT, tokens)
    for command in session.background:
        yield Reloaded("background", command, NOTICE), Item(DIALOGUE, NOTICE)


def hook_output(session: Session, tokens: int) -> int:
    profile = session.profile
    fits = tokens <= profile.tokens_in(profile.hook_characters)
    return tokens if fits else profile.tokens_in(profile.preview_characters)


def _files(session: Session, paths: list[str]) -> Iterator[Reload]:
    profile, disk = session.profile, session.disk
    for position, path in enumerate(sorted(paths, key=lambda path: -disk[path].version)):
        file = disk[path]
        if position >= profile.reload_files:
            yield Reloaded("dropped_file", path, 0), None
        elif file.tokens > profile.reload_file_tokens:
            yield Reloaded("path", path, PLACEHOLDER), Item(FILES, PLACEHOLDER)
        else:
            yield Reloaded("file", path, file.tokens), Item(FILES, file.tokens, file.facts, path, file.version)


def _skills(session: Session, newest_first: list[Item]) -> Iterator[Reload]:
    room = session.profile.reload_skills_total
    for item in newest_first:
        tokens = min(item.tokens, session.profile.reload_skill_tokens)
        room -= tokens
        if room < 0:
            yield Reloaded("dropped_skill", item.name, 0), None
        else:
            yield Reloaded("skill", item.name, tokens), item._replace(tokens=tokens)
