"""Reading a folder that a student filled, and laying it out again for a run."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from ctxlab.grading.session import Files


def is_ignored(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def regular_files(folder: Path, ignore: Sequence[str] = (), *, links: bool = False) -> Iterator[Path]:
    """Links are left out unless asked for: a student's link could point at the solutions."""
    for parent, folders, names in folder.walk():
        folders[:] = sorted(name for name in folders if not is_ignored(name, ignore))
        for name in sorted(names):
            path = parent / name
            if not is_ignored(name, ignore) and (links or not path.is_symlink()) and path.is_file():
                yield path


def write_files(folder: Path, files: Files) -> None:
    for name, (content, mode) in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        path.chmod(mode | 0o600)
