"""Where the agents keep their settings and sessions."""

import os
import re
from pathlib import Path
from typing import NamedTuple


class Recent(NamedTuple):
    path: Path
    modified: float
    size: int


def claude_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def codex_folder() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")


def sessions_folder(project: Path) -> Path:
    return claude_folder() / "projects" / re.sub("[^A-Za-z0-9]", "-", str(project))


def recent(limit: int = 15) -> list[Recent]:
    """The latest sessions of Claude Code and Codex, newest first. No log is opened."""
    paths = [*claude_folder().glob("projects/*/*.jsonl"), *codex_folder().glob("sessions/**/*.jsonl")]
    stats = [(path, path.stat()) for path in paths if path.is_file() and not path.name.startswith("agent-")]
    found = [Recent(path, stat.st_mtime, stat.st_size) for path, stat in stats if stat.st_size]
    return sorted(found, key=lambda session: -session.modified)[:limit]
