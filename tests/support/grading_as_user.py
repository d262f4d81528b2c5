"""Run a command as an ordinary user, even if the tests run as root with Python inside a closed home folder."""

import os
import sys
from pathlib import Path

import ctxlab
from ctxlab.grading.sandbox import linux

if os.getuid() == 0:
    os.unshare(os.CLONE_NEWNS)
    linux.mount("", "/", flags=linux.RECURSIVE | linux.PRIVATE)
    needed = sorted({Path(sys.base_prefix), Path(sys.prefix), Path(ctxlab.__file__).parent})
    handles = {path: os.open(path, os.O_PATH) for path in needed}
    for path, handle in handles.items():
        # In this process's own view only, a closed folder gives way to an open one that holds just what is needed.
        for closed in [
            parent for parent in reversed(path.parents) if parent.exists() and not parent.stat().st_mode & 1
        ][:1]:
            linux.mount("tmpfs", closed, "tmpfs", options="mode=755")
        if not path.exists():
            path.mkdir(parents=True)
            linux.mount(f"/proc/self/fd/{handle}", path, flags=linux.BIND)
    os.setgroups([])
    os.setgid(4242)
    os.setuid(4242)
os.execv(sys.argv[1], sys.argv[1:])
