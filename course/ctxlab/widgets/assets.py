"""The modules and style sheets that one view needs, for pages that cannot fetch them by URL."""

import posixpath
import re
from pathlib import Path
from typing import Any

STATIC = Path(__file__).with_name("static")

_IMPORT = re.compile(r'^(?:(?:import|export)\b[^;"]*?\bfrom|@?import) "(\.\.?/[^"]+)"', re.MULTILINE)


def bundle(view: str) -> dict[str, Any]:
    """What static/unpack.js takes: every file after those that it imports, and the four to start from."""
    entries = {"mount": "mount.js", "view": f"views/{view}.js", "base": "styles/base.css", "css": f"views/{view}.css"}
    files: dict[str, dict[str, Any]] = {}
    for path in entries.values():
        _add(path, files)
    return {"files": list(files.values()), **entries}


def source(path: str) -> str:
    return (STATIC / path).read_text("utf-8")


def _add(path: str, files: dict[str, dict[str, Any]]) -> None:
    if path in files:
        return
    text = source(path)
    imports = {name: posixpath.normpath(posixpath.join(path, "..", name)) for name in _IMPORT.findall(text)}
    for needed in imports.values():
        _add(needed, files)
    files[path] = {"path": path, "text": text, "imports": imports}
