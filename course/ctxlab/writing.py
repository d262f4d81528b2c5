"""Writing files so that a reader sees the old one or the new one, never a part of either."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes, mode: int | None = None, draft: str = ".ctxlab-partial") -> None:
    """`draft` names the unfinished file. With the default, the next run clears what a killed one left."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(draft)
    partial.unlink(missing_ok=True)
    partial.write_bytes(content)
    if mode is not None:
        partial.chmod(mode)
    if os.name == "nt" and path.exists():
        # Windows will not replace the read-only files that nbgrader writes.
        path.chmod(0o666)
    partial.replace(path)


def is_current(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def write_if_changed(path: Path, content: bytes) -> bool:
    """Several builds may write to one folder at once."""
    if is_current(path, content):
        return False
    write_whole(path, content, draft=f".{path.name}.{os.getpid()}.tmp")
    return True
