"""The file system that a submission sees: the system's programs, Python and its packages, read-only, and scratch."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import ctxlab
from ctxlab.grading.sandbox import linux

SCRATCH = Path("/scratch")
WORK = SCRATCH / "work"
DEVICES = [Path("/dev", name) for name in ("null", "zero", "full", "random", "urandom")]
_SYSTEM = [Path("/", name) for name in ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store")]
_SETTINGS = [Path("/etc", name) for name in ("alternatives", "fonts", "ld.so.cache", "localtime", "matplotlibrc")]
_LINKS = {
    "dev/fd": "/proc/self/fd",
    "dev/stdin": "/proc/self/fd/0",
    "dev/stdout": "/proc/self/fd/1",
    "dev/stderr": "/proc/self/fd/2",
    "dev/shm": "/tmp",
    "dev/ptmx": "pts/ptmx",
}


def enter(secrets: list[Path]) -> None:
    """Replace this process's root. `secrets` stay hidden even when they lie inside something readable."""
    hidden = {path.resolve() for path in secrets if path.exists()} - {Path("/")}
    readable = [path for path in _readable(hidden) if path.exists()]
    links = {path: path.resolve() for path in readable if path != path.resolve()}
    linux.mount("", "/", flags=linux.RECURSIVE | linux.PRIVATE)
    # The new root is put together over /sys, as nothing that it needs can be there.
    root = Path("/sys")
    linux.mount("tmpfs", root, "tmpfs", options="mode=755")
    # Outermost first, so that an interpreter inside a hidden home folder shows through.
    for path in sorted({path.resolve() for path in readable} | hidden, key=lambda path: len(path.parts)):
        place = root / path.relative_to("/")
        if path in hidden:
            _hide(place)
        elif not place.exists():
            _show(path, place)
    for link, target in {**dict(sorted(links.items())), **{Path("/", k): Path(v) for k, v in _LINKS.items()}}.items():
        place = root / link.relative_to("/")
        if not os.path.lexists(place) and place.parent.resolve().is_relative_to(root):
            place.parent.mkdir(parents=True, exist_ok=True)
            place.symlink_to(target)
    for name in ("proc", "tmp", "dev/pts", SCRATCH.name):
        (root / name).mkdir(exist_ok=True)
    linux.freeze(root)
    linux.mount("proc", root / "proc", "proc", linux.NO_SUID | linux.NO_DEVICES | linux.NO_EXEC)
    linux.become_root_folder(root)


def mount_scratch(size: int, owner: tuple[int, int]) -> None:
    """A new, empty scratch folder in memory, which also serves as /tmp and as the home folder."""
    flags = linux.NO_SUID | linux.NO_DEVICES
    linux.mount("tmpfs", SCRATCH, "tmpfs", flags, f"size={size},nr_inodes=20000,mode=755")
    for folder in (WORK, SCRATCH / "home", SCRATCH / "tmp"):
        folder.mkdir()
        os.chown(folder, *owner)
    os.chdir(WORK)


def mount_private_folders() -> None:
    """What each run needs a copy of its own of."""
    # Python itself may be installed under /tmp.
    for installed in Path("/tmp").iterdir():
        _show(installed, SCRATCH / "tmp" / installed.name)
    linux.mount(SCRATCH / "tmp", "/tmp", flags=linux.BIND | linux.RECURSIVE)
    linux.mount("devpts", "/dev/pts", "devpts", options="newinstance,ptmxmode=666,max=16")
    linux.mount("proc", "/proc", "proc", linux.READ_ONLY | linux.NO_SUID | linux.NO_DEVICES | linux.NO_EXEC)


def _readable(hidden: set[Path]) -> Iterator[Path]:
    yield from (*_SYSTEM, *_SETTINGS, *DEVICES, Path(ctxlab.__file__).parent, Path(sys.executable))
    if content := os.environ.get("CTXLAB_CONTENT"):
        yield Path(content)
    for prefix in (Path(sys.prefix), Path(sys.base_prefix)):
        yield from (prefix / name for name in ("bin", "lib", "lib64", "share", "pyvenv.cfg"))
    for entry in map(Path, sys.path):
        if entry.name in ("site-packages", "dist-packages") or entry.is_file():
            yield entry
        elif entry.is_dir() and entry.resolve() not in hidden and not any(map(entry.is_relative_to, _libraries())):
            # An editable install puts a project's folder on the path. Only its packages are needed.
            yield from (found.parent for found in entry.glob("*/__init__.py"))
            yield from entry.glob("*.py")


def _libraries() -> list[Path]:
    return [Path(sys.base_prefix, "lib"), Path(sys.base_prefix, "lib64")]


def _show(path: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        place.mkdir()
    else:
        place.touch()
    linux.mount(path, place, flags=linux.BIND | linux.RECURSIVE)


def _hide(place: Path) -> None:
    if place.is_dir():
        linux.mount("tmpfs", place, "tmpfs", options="mode=755")
    elif place.exists():
        linux.mount("/dev/null", place, flags=linux.BIND)
