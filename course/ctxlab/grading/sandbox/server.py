"""The warm parent of every run. It is told only what to hide and what to import: cells go straight to its children."""

import contextlib
import gc
import json
import os
import signal
import socket
import sys
from functools import partial
from pathlib import Path

from ctxlab.grading import limits
from ctxlab.grading.sandbox import jail, runner, view
from ctxlab.grading.sandbox.shell import Shell, make_shell
from ctxlab.grading.warming import warm

_MESSAGE_BYTES = 2**16
# At Python's default, parsing a test's hidden cases sets off collection after collection, which free nothing.
_YOUNG_OBJECTS = 100_000


def main(control: socket.socket) -> None:
    os.umask(0o022)
    try:
        jail.enter_namespaces()
        settings = json.loads(control.recv(_MESSAGE_BYTES) or sys.exit())
        view.enter([Path(path) for path in settings["secrets"]])
        view.mount_scratch(limits.DISK_BYTES, jail.OWNER)
    except OSError as error:
        control.send(str(error).encode())
        return
    shell = make_shell()
    warm(settings["imports"])
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    control.send(b"ready")
    _serve(control, shell)


def _serve(control: socket.socket, shell: Shell) -> None:
    own_pids = os.open("/proc/self/ns/pid", os.O_RDONLY)
    while True:
        given_bytes, descriptors, _, _ = socket.recv_fds(control, _MESSAGE_BYTES, 2)
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        if not given_bytes:
            return
        leash, channel = (socket.socket(fileno=descriptor) for descriptor in descriptors)
        os.unshare(os.CLONE_NEWPID)
        if os.fork() == 0:
            try:
                control.close()
                os.close(own_pids)
                jail.supervise(leash, int(given_bytes), partial(runner.serve, channel, shell))
            except BaseException as error:
                channel.sendall(json.dumps({"failure": repr(error)}).encode() + b"\n")
            finally:
                os._exit(1)
        os.setns(own_pids)
        leash.close()
        channel.close()


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])))
    os._exit(0)
