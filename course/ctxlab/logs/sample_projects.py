"""Bookshelf's instructions in two arrangements: all loaded at the start, and most of them on demand."""

import json
import os
import tomllib
from pathlib import Path

from ctxlab.errors import InputError
from ctxlab.logs.auditing import Audit, Loaded
from ctxlab.logs.known import DATA
from ctxlab.sim.validation import check_choice

SAMPLE_PROJECTS = ("bloated", "lean")
_SERVERS = {"bloated": ("browser", "database", "issues", "team-chat"), "lean": ("database",)}


def sample_project(name: str = "bloated") -> dict[str, str]:
    """Each file's path and text."""
    check_choice("sample", name, SAMPLE_PROJECTS)
    source = tomllib.loads(DATA.joinpath("bookshelf.toml").read_text("utf-8"))
    lean = name == "lean"
    files = {"CLAUDE.md": source["core"] + ("" if lean else "\n" + source["obvious"])}
    for topic, fields in source["topics"].items():
        text = fields["text"]
        if "about" in fields:
            path = f"docs/{topic}.md"
            files[path] = text
            files["CLAUDE.md"] += f"- Before changing {fields['about']}, read `{path}`.\n" if lean else f"\n@{path}\n"
        elif "paths" in fields:
            files[f".claude/rules/{topic}.md"] = (f'---\npaths: ["{fields["paths"]}"]\n---\n' if lean else "") + text
        elif lean:
            files[f".claude/skills/{topic}/SKILL.md"] = f"---\ndescription: {fields['skill']}\n---\n{text}"
        else:
            files["CLAUDE.md"] += f"\n#{text}"
    servers = {server: {"command": f"{server}-server"} for server in _SERVERS[name]}
    return {**files, ".mcp.json": json.dumps({"mcpServers": servers}, indent=2) + "\n"}


def write_sample_project(folder: str | os.PathLike[str], name: str = "bloated") -> Path:
    """A copy to edit. Files that are already there are kept."""
    root = Path(folder).expanduser()
    if root.is_file():
        raise InputError("There is no folder `{path}`. Give the folder of a project.", path=folder)
    for relative, text in sample_project(name).items():
        path = root / relative
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
    return root


def sample_audit(name: str = "bloated") -> Audit:
    """Counted beforehand, so that a page need not load a vocabulary."""
    check_choice("sample", name, SAMPLE_PROJECTS)
    items, *rest = json.loads(DATA.joinpath("audits.json").read_text("utf-8"))[name]
    return Audit([Loaded(*item) for item in items], *rest)
