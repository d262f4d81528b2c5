"""Inside the walls: receive the files, then run one cell for each request. A test arrives only when its turn comes."""

import asyncio
import json
import os
import pickle
import signal
import socket
import sys
import tempfile
from pathlib import Path

from ctxlab.grading import limits
from ctxlab.grading.files import write_files
from ctxlab.grading.sandbox.capture import Stream, outputs
from ctxlab.grading.sandbox.shell import Shell
from ctxlab.grading.watch import Watch


def serve(channel: socket.socket, shell: Shell) -> None:
    requests = channel.makefile("rb")
    channel.set_inheritable(False)
    files, own_files = pickle.load(requests)
    write_files(Path(), files)
    del files
    _prepare_process()
    watch = Watch(shell, own_files)
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    own_pid = os.getpid()
    channel.sendall(b"{}\n")
    while requests.peek(1):
        ticket, source, role = pickle.load(requests)
        watch.before(source, role)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        shell.run(source, loop)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if os.getpid() != own_pid:
            return
        for name, descriptor in (("stdout", 1), ("stderr", 2)):
            if raw := os.pread(descriptor, limits.STREAM_CHARACTERS, 0):
                outputs.write(name, raw.decode(errors="replace"))
                os.ftruncate(descriptor, 0)
        reply = {"ticket": ticket, "outputs": outputs.take(), **watch.after()}
        channel.sendall(json.dumps(reply).encode() + b"\n")


def _prepare_process() -> None:
    tempfile.tempdir = None
    for descriptor in (1, 2):
        name = f"/tmp/.{descriptor}"
        os.dup2(opened := os.open(name, os.O_RDWR | os.O_CREAT | os.O_APPEND), descriptor)
        os.close(opened)
        Path(name).unlink()
    sys.stdout, sys.stderr = Stream("stdout", 1), Stream("stderr", 2)
    # As in a kernel, the notebook's folder comes after the standard library and before installed packages.
    installed = [index for index, entry in enumerate(sys.path) if entry.endswith("-packages")]
    sys.path.insert(min(installed, default=0), "")
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
