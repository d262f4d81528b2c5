"""The walls around one run: namespaces of its own, no privileges, Landlock where there is one, and caps."""

import os
import resource
import select
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import landlockpy
from landlockpy import AccessFS, Ruleset, Scope

from ctxlab.grading import limits
from ctxlab.grading.sandbox import linux, memory, view

_AS_ROOT = os.getuid() == 0
# The kernel never applies the process cap to root, so root's submissions run as nobody.
OWNER = (65534, 65534) if _AS_ROOT else (os.getuid(), os.getgid())
_WATCH_SECONDS = 0.1


def enter_namespaces() -> None:
    """Gain the right to mount, in namespaces of our own. Returns in a child that is process 1 there."""
    ready, tell = os.pipe()
    if (helper := os.fork()) == 0:
        # Only a process outside the namespace may map more than one user into it.
        try:
            os.close(tell)
            os.read(ready, 1)
            _map_users(os.getppid())
        except OSError as error:
            os._exit(error.errno or 1)
        os._exit(0)
    try:
        if _AS_ROOT:
            os.setgroups([])
        os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS | os.CLONE_NEWPID | os.CLONE_NEWNET)
    finally:
        os.close(tell)
        os.close(ready)
    if failure := os.waitstatus_to_exitcode(os.waitpid(helper, 0)[1]):
        raise OSError(failure, f"mapping users: {os.strerror(failure)}")
    linux.leave_session_keyring()
    if first := os.fork():
        os.waitpid(first, 0)
        os._exit(0)


def _map_users(pid: int) -> None:
    process = Path("/proc", str(pid))
    (process / "setgroups").write_text("deny")
    for name, ids in (("uid_map", {os.getuid(), OWNER[0]}), ("gid_map", {os.getgid(), OWNER[1]})):
        (process / name).write_text("".join(f"{number} {number} 1\n" for number in ids))


def supervise(leash: socket.socket, given_bytes: int, work: Callable[[], None]) -> NoReturn:
    """Be process 1 of a run. When this exits, the kernel kills all that the run started and frees its scratch.

    A byte on `leash` interrupts the running cell, and closing it ends the run.
    """
    os.unshare(os.CLONE_NEWNS | os.CLONE_NEWIPC | os.CLONE_NEWNET)
    view.mount_scratch(limits.DISK_BYTES + given_bytes, OWNER)
    view.mount_private_folders()
    os.setsid()
    if (runner := os.fork()) == 0:
        leash.close()
        _confine(given_bytes)
        work()
        os._exit(0)
    ended = linux.watch_process(runner)
    while True:
        ready = select.select([leash.fileno(), ended], [], [], _WATCH_SECONDS)[0]
        if ended in ready or (ready and not leash.recv(1)):
            break
        if ready:
            os.kill(runner, signal.SIGINT)
            leash.send(b"!")
        elif memory.exceeds(limits.MEMORY_BYTES):
            break
    os.kill(runner, signal.SIGKILL)
    os.waitpid(runner, 0)
    os._exit(0)


def _confine(given_bytes: int) -> None:
    os.setresgid(*[OWNER[1]] * 3)
    os.setresuid(*[OWNER[0]] * 3)
    linux.stay_inspectable()
    # Processes are counted per user namespace, so one run cannot use up another's share.
    os.unshare(os.CLONE_NEWUSER)
    linux.drop_capabilities()
    for kind, cap in (
        (resource.RLIMIT_DATA, limits.MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, limits.DISK_BYTES + given_bytes),
        (resource.RLIMIT_NPROC, limits.PROCESSES),
        (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (cap if hard == resource.RLIM_INFINITY else min(cap, hard),) * 2)
    if landlockpy.supported():
        with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
            rules.allow_path("/", AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE)
            rules.allow_path("/dev", AccessFS.WRITE_FILE | AccessFS.TRUNCATE | AccessFS.IOCTL_DEV)
            for folder in (view.SCRATCH, "/tmp"):
                rules.allow_path(folder, rules.handled_fs)
            rules.restrict()
