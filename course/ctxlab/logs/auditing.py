"""What a project puts in the window before the first prompt. Files are read; nothing is started."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ctxlab import tokens
from ctxlab.errors import InputError
from ctxlab.logs import folders, markdown
from ctxlab.logs.known import AGENTS
from ctxlab.sim import profile

MAX_FILES = 2_000
MAX_FOLDERS = 20_000
MAX_SETTINGS_BYTES = 64_000_000
_NOT_THE_PROJECT = {"node_modules", "__pycache__", "venv", "site-packages", "target", "dist", "build"}

type Source = tuple[Path, str]


class Loaded(NamedTuple):
    """`when` is "start", "on_demand" or "never".

    `kind` is instructions, import, rule, path_rule, nested, memory, skill_entry, skill, agent_entry or settings.
    `note` is "", long, cut, shadowed, too_deep, too_large, missing, unreadable or not_utf8.
    """

    kind: str
    name: str
    tokens: int
    when: str = "start"
    note: str = ""


class Audit(NamedTuple):
    """`servers` and `hooks` are names only. `complete` is false if the search for nested files was cut short."""

    items: list[Loaded]
    servers: list[str]
    hooks: list[str]
    encoding: str = tokens.DEFAULT
    complete: bool = True

    @property
    def startup_tokens(self) -> int:
        return sum(item.tokens for item in self.items if item.when == "start")

    @property
    def on_demand_tokens(self) -> int:
        return sum(item.tokens for item in self.items if item.when == "on_demand")


def audit(folder: str | os.PathLike[str] = ".", personal: bool = True) -> Audit:
    """`personal` adds what comes from outside the folder: its parents, and the user's own settings and memory."""
    root = Path(folder).expanduser().resolve()
    if not root.is_dir():
        raise InputError("There is no folder `{path}`. Give the folder of a project.", path=folder)
    survey = _Survey(root)
    homes = [folders.claude_folder()] if personal else []
    survey.instructions(homes, [*reversed(root.parents), root] if personal else [root])
    places = dict.fromkeys([*homes, root / ".claude"])
    survey.rules(places)
    for place in places:
        survey.listings(place)
    if personal:
        survey.memory()
    complete = survey.nested()
    servers, hooks = survey.connections(homes)
    return Audit(survey.items, servers, hooks, complete=complete)


class _Survey:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.items: list[Loaded] = []
        self.seen: set[Path] = set()

    def instructions(self, homes: list[Path], places: list[Path]) -> None:
        names = ("CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md")
        paths = [place / name for place in places for name in names]
        own = [path for path in paths if path.is_file() and path.parent not in homes]
        others = [place / "AGENTS.md" for place in places]
        self._with_imports("instructions", [*(home / "CLAUDE.md" for home in homes), *(own or others)], "start")
        for path in others if own else ():
            if (text := self._read("instructions", path)) is not None:
                self._add("instructions", path, text, "never", "shadowed")

    def rules(self, places: Iterable[Path]) -> None:
        sources: dict[str, list[Source]] = {"start": [], "on_demand": []}
        for path in (path for place in places for path in sorted(place.glob("rules/**/*.md"))):
            if (text := self._read("rule", path)) is not None:
                fields, body = markdown.front_matter(text)
                kind, when = ("path_rule", "on_demand") if fields.get("paths") else ("rule", "start")
                self._add(kind, path, body, when)
                sources[when].append((path, body))
        for when, importing in sources.items():
            self._imports(importing, when)

    def listings(self, place: Path) -> None:
        for path in sorted([*place.glob("skills/*/SKILL.md"), *place.glob("commands/**/*.md")]):
            if (text := self._read("skill", path)) is not None:
                fields, body = markdown.front_matter(text)
                if fields.get("disable-model-invocation", "").lower() != "true":
                    self._entry("skill_entry", path, fields, body)
                self._add("skill", path, body, "on_demand")
        for path in sorted(place.glob("agents/**/*.md")):
            if (text := self._read("agent_entry", path)) is not None:
                self._entry("agent_entry", path, *markdown.front_matter(text))

    def memory(self) -> None:
        repository = next((place for place in (self.root, *self.root.parents) if (place / ".git").exists()), self.root)
        path = folders.sessions_folder(repository) / "memory" / "MEMORY.md"
        if (text := self._read("memory", path)) is not None:
            lines = "\n".join(text.split("\n")[: AGENTS["auto_memory_lines"]])
            head = lines.encode()[: profile().auto_memory_characters].decode(errors="ignore")
            self._add("memory", path, head, "start", "cut" if head.strip() != text.strip() else "")

    def nested(self) -> bool:
        for count, (place, inner, names) in enumerate(os.walk(self.root)):
            if count >= MAX_FOLDERS:
                return False
            inner[:] = sorted(name for name in inner if name[0] != "." and name not in _NOT_THE_PROJECT)
            found = [Path(place, name) for name in ("CLAUDE.local.md", "CLAUDE.md") if name in names]
            self._with_imports("nested", found, "on_demand")
        return True

    def connections(self, homes: list[Path]) -> tuple[list[str], list[str]]:
        """Names only: the rest of a server's entry often holds a key."""
        paths = [self.root / ".mcp.json", *(self.root / ".claude" / f"settings{x}.json" for x in ("", ".local"))]
        settings = [self._settings(path) for path in (*paths, *(home / "settings.json" for home in homes))]
        for home in homes:
            user = self._settings((home if os.environ.get("CLAUDE_CONFIG_DIR") else home.parent) / ".claude.json")
            projects = user.get("projects")
            settings += [user, projects.get(self.root.as_posix()) if isinstance(projects, dict) else {}]

        def names(*keys: str) -> set[str]:
            values = [one.get(key) for one in settings if isinstance(one, dict) for key in keys]
            return {str(name) for value in values if isinstance(value, dict | list) for name in value}

        servers = names("mcpServers") - names("disabledMcpjsonServers", "disabledMcpServers")
        return sorted(servers), sorted(names("hooks"))

    def _settings(self, path: Path) -> Any:
        try:
            value = json.loads(self._read("settings", path, MAX_SETTINGS_BYTES) or "{}")
        except ValueError, RecursionError:
            value = None
        if isinstance(value, dict):
            return value
        self._add("settings", path, "", "never", "unreadable")
        return {}

    def _entry(self, kind: str, path: Path, fields: dict[str, str], body: str) -> None:
        name = fields.get("name") or (path.parent.name if path.name == "SKILL.md" else path.stem)
        description = fields.get("description") or body.strip().partition("\n\n")[0]
        entry, limit = f"{description} {fields.get('when_to_use', '')}".strip(), AGENTS["skill_entry_characters"]
        cut = kind == "skill_entry" and len(entry) > limit
        self._add(kind, path, f"- {name}: {entry[:limit] if cut else entry}", "start", "cut" if cut else "")

    def _with_imports(self, kind: str, paths: Iterable[Path], when: str) -> None:
        self._imports(self._load(kind, paths, when), when)

    def _load(self, kind: str, paths: Iterable[Path], when: str) -> list[Source]:
        loaded = []
        for path in paths:
            if (text := self._read(kind, path)) is not None:
                long = when == "start" and text.rstrip().count("\n") >= AGENTS["advised_lines"]
                self._add(kind, path, text, when, "long" if long else "")
                loaded.append((path, text))
        return loaded

    def _imports(self, sources: list[Source], when: str) -> None:
        """One hop at a time, so that each file is met by its shortest chain."""
        for _ in range(AGENTS["import_hops"]):
            sources = self._load("import", self._imported(sources), when)
        for path in self._imported(sources):
            if path.resolve() not in self.seen:
                self._add("import", path, "", "never", "too_deep")

    def _imported(self, sources: list[Source]) -> Iterator[Path]:
        paths = (
            os.path.normpath(source.parent / (Path.home() / name[2:] if name[:2] == "~/" else name))
            for source, text in sources
            for name in dict.fromkeys(markdown.imports(text))
        )
        for path in map(Path, dict.fromkeys(paths)):
            if path.is_file():
                yield path
            elif path.suffix.lower() == ".md":
                self._add("import", path, "", "never", "missing")

    def _read(self, kind: str, path: Path, limit: int = AGENTS["instruction_file_bytes"]) -> str | None:
        """A file's text, the first time that it is met."""
        if not path.is_file() or (real := path.resolve()) in self.seen:
            return None
        self.seen.add(real)
        try:
            if path.stat().st_size <= limit:
                return path.read_text("utf-8-sig")
            note = "too_large"
        except UnicodeDecodeError:
            note = "not_utf8"
        except OSError:
            note = "unreadable"
        self._add(kind, path, "", "never", note)
        return None

    def _add(self, kind: str, path: Path, text: str, when: str, note: str = "") -> None:
        if len(self.items) >= MAX_FILES:
            raise InputError("This folder has too many instruction files. The limit is {limit}.", limit=MAX_FILES)
        try:
            size = tokens.count(text.strip())
        except InputError:
            size, when, note = 0, "never", "too_large"
        self.items.append(Loaded(kind, next(self._names(path)), size, when, note))

    def _names(self, path: Path) -> Iterator[str]:
        for base, prefix in ((self.root, ""), (Path.home(), "~/")):
            if path.is_relative_to(base):
                yield prefix + path.relative_to(base).as_posix()
        yield path.as_posix()
