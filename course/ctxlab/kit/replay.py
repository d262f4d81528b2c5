"""A replayed session outside a notebook: in a terminal, or as one page."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from ctxlab import logs, panels
from ctxlab.errors import InputError
from ctxlab.i18n import translator
from ctxlab.kit import terminal
from ctxlab.logs import folders
from ctxlab.widgets.page import standalone


def print_session(trace: logs.Trace, settings: dict[str, Any]) -> None:
    t = translator()
    frame = panels.compute("replay", {"trace": trace, **settings})
    data = frame["data"]
    terminal.show(frame["title"], frame["outline"]["sentences"])
    for name in ("make_up", "largest", "bill", "misses", "compactions", "what_if"):
        section = data[name]
        changes = [f"{one['where']}: {one['change']} {one['opaque']}" for one in section.get("each", ())]
        terminal.show(section["title"], [*changes, *section["sentences"]], section)
    terminal.show(
        t("Advice"), [f"{tip['where']}: {tip['text']} ({tip['lesson']}, {tip['slug']})" for tip in data["advice"]]
    )


def write_page(trace: logs.Trace, settings: dict[str, Any], target: Path) -> None:
    t, target = translator(), target.expanduser()
    # Swapping the two arguments must not cost anyone a log.
    if target.suffix.lower() not in (".html", ".htm"):
        raise InputError("The page's name must end in `.html`, and `{path}` does not.", path=target)
    target.write_text(standalone(panels.compute("replay", {"trace": trace, **settings})), "utf-8")
    print(t("The page is in `{path}`.", path=target), file=sys.stderr)


def print_recent() -> None:
    t, sessions = translator(), logs.recent()
    lines = [
        f"{datetime.fromtimestamp(one.modified):%Y-%m-%d %H:%M}  {t.number(one.size / 1e6, 1):>6} MB  {one.path}"
        for one in sessions
    ]
    if sessions:
        lines.append(t("To open one, run `ctxlab replay` with its path."))
    else:
        places = {"claude": folders.claude_folder(), "codex": folders.codex_folder()}
        lines.append(t("There are no sessions in `{claude}` or `{codex}`. Give a log's path.", **places))
    terminal.show(t("Recent sessions"), lines)
