"""Reading a folder that a student filled, and writing files that are never seen half-written."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path


def is_ignored(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def regular_files(folder: Path, ignore: Sequence[str] = (), *, links: bool = False) -> Iterator[Path]:
    """Links are left out unless asked for: a student's link could point at the solutions."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_ignored(name, ignore))
        for name in sorted(names):
            path = Path(parent, name)
            if not is_ignored(name, ignore) and (links or not path.is_symlink()) and path.is_file():
                yield path


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(".ctxlab-partial")
    partial.unlink(missing_ok=True)
    partial.write_bytes(content)
    if mode is not None:
        partial.chmod(mode)
    if os.name == "nt" and path.exists():
        # Windows will not replace the read-only files that nbgrader writes.
        path.chmod(0o666)
    partial.replace(path)
