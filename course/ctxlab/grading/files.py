"""Reading a folder that a student filled."""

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
