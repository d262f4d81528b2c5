"""The system calls that `os` does not wrap."""

import ctypes
import os
from pathlib import Path

READ_ONLY, NO_SUID, NO_DEVICES, NO_EXEC = 1, 2, 4, 8
BIND, RECURSIVE, PRIVATE = 0x1000, 0x4000, 0x40000

_libc = ctypes.CDLL(None, use_errno=True)


def _call(name: str, *arguments: object) -> int:
    result: int = getattr(_libc, name)(*arguments)
    if result == -1:
        number = ctypes.get_errno()
        raise OSError(number, f"{name}: {os.strerror(number)}")
    return result


def watch_process(pid: int) -> int:
    """A descriptor that becomes readable when the process ends. conda's Python has no `os.pidfd_open`."""
    pidfd_open = 434
    return _call("syscall", pidfd_open, pid, 0)


def mount(source: str | Path, target: str | Path, kind: str = "", flags: int = 0, options: str = "") -> None:
    _call("mount", os.fsencode(source), os.fsencode(target), kind.encode(), ctypes.c_ulong(flags), options.encode())


def freeze(tree: Path) -> None:
    """Make a mount, and every mount beneath it, read-only."""
    mount_setattr, here, recursive = 442, -100, 0x8000
    attributes = (ctypes.c_uint64 * 4)(READ_ONLY | NO_SUID, 0, 0, 0)
    _call("syscall", mount_setattr, here, os.fsencode(tree), recursive, attributes, ctypes.c_size_t(32))


def become_root_folder(folder: Path) -> None:
    """Make `folder` the root, and detach the old root for good."""
    detach = 2
    os.chdir(folder)
    _call("pivot_root", b".", b".")
    _call("umount2", b".", detach)
    os.chdir("/")


def leave_session_keyring() -> None:
    """The instructor's login can keep tickets and keys there."""
    if keyctl := {"x86_64": 250, "aarch64": 219}.get(os.uname().machine):
        join_a_new_one = 1
        _libc.syscall(keyctl, join_a_new_one, None)


def stay_inspectable() -> None:
    """A change of user hides a process's own entries in /proc, from itself too."""
    dumpable = 4
    _call("prctl", dumpable, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def drop_capabilities() -> None:
    version_3 = 0x20080522
    _call("capset", (ctypes.c_uint32 * 2)(version_3, 0), (ctypes.c_uint32 * 6)())
    no_new_privileges = 38
    _call("prctl", no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0)))
