"""The grader's side of the sandbox. All that comes back from a run is untrusted JSON."""

import json
import os
import pickle
import re
import site
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.session import Files, Lost, Reply, Role

_START_SECONDS = 120
_REPLY_BYTES = 4 * limits.CELL_OUTPUT_BYTES


def _refusal(reason: str) -> CourseError:
    return CourseError(
        f"Submissions cannot be confined on this system ({reason}), so nothing was graded.\n"
        "Confinement needs Linux 5.14 or later with user namespaces allowed. The ways on:\n"
        "  - on Windows, run this command in WSL 2;\n"
        "  - run it in a container that allows user namespaces (see the manual's page on grading);\n"
        "  - add --trust-submissions to use ordinary kernels. Students' code can then do all that you can."
    )


class Sandbox:
    """Starts warming up as soon as it is made."""

    def __init__(self) -> None:
        if sys.platform != "linux":
            raise _refusal(f"it is {sys.platform}")
        if [int(part) for part in re.findall(r"\d+", os.uname().release)[:2]] < [5, 14]:
            raise _refusal(f"it is Linux {os.uname().release}")
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._server = subprocess.Popen(
                [sys.executable, "-P", "-m", "ctxlab.grading.sandbox.server", str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env=_environment(),
                start_new_session=True,
            )

    def prepare(self, secrets: list[str], imports: list[str]) -> None:
        # A server that has ended already says why in `wait_until_ready`.
        with suppress(OSError):
            self._control.send(json.dumps({"secrets": secrets, "imports": imports}).encode())

    def wait_until_ready(self) -> None:
        try:
            answer = self._control.recv(4096).decode()
        except ConnectionResetError:
            answer = self._control.recv(4096).decode()
        if answer != "ready":
            self._control.close()
            raise _refusal(answer or self._server.communicate()[1].decode(errors="replace").strip()[-500:])
        try:
            with self.session({}, []) as trial:
                errors = trial.run("import colorsys, ctxlab.errors", "given", _START_SECONDS).outputs
        except (OSError, Lost) as error:
            raise _refusal(str(error)) from None
        if errors:
            raise _refusal(f"for root, Python's files must be readable by every user: {errors[0].get('evalue')}")

    @contextmanager
    def session(self, files: Files, own_files: list[str]) -> Iterator[_Run]:
        leash, their_leash = socket.socketpair()
        channel, their_channel = socket.socketpair()
        with leash, channel:
            with their_leash, their_channel:
                size = sum(len(content) + 4096 for content, _ in files.values())
                try:
                    socket.send_fds(self._control, [b"%d" % size], [their_leash.fileno(), their_channel.fileno()])
                except OSError:
                    raise CourseError("The sandbox was stopped from outside. Run this again to finish.") from None
            run = _Run(leash, channel)
            run.start(files, own_files)
            yield run

    def close(self) -> None:
        """The server ends when its socket closes, even if the grader is killed, and takes every run with it."""
        self._control.close()
        if self._server.stderr:
            self._server.stderr.close()
        self._server.wait()


def _absolute(paths: str) -> str:
    return os.pathsep.join(str(Path(path).absolute()) for path in paths.split(os.pathsep))


def _environment() -> dict[str, str]:
    locations = ("PYTHONPATH", "LD_LIBRARY_PATH", "CTXLAB_CONTENT")
    return {
        **{name: _absolute(os.environ[name]) for name in locations if os.environ.get(name)},
        **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin",
        "PYTHONUSERBASE": site.getuserbase(),
        # The same order of sets in every run, so that a regrade gives the same marks.
        "PYTHONHASHSEED": "0",
        "HOME": "/scratch/home",
        "USER": "student",
        "LANG": "C.UTF-8",
        "NBGRADER_EXECUTION": "autograde",
    }


class _Run:
    def __init__(self, leash: socket.socket, channel: socket.socket) -> None:
        self._leash = leash
        self._channel = channel
        self._received = bytearray()

    def start(self, files: Files, own_files: list[str]) -> None:
        self._channel.settimeout(_START_SECONDS)
        self._channel.sendall(pickle.dumps((files, own_files)))
        if failure := json.loads(self._line(_START_SECONDS)).get("failure"):
            raise OSError(failure)

    def run(self, source: str, role: Role, timeout: float) -> Reply:
        ticket = os.urandom(8).hex()
        timed_out = False
        try:
            self._channel.settimeout(timeout)
            self._channel.sendall(pickle.dumps((ticket, source, role)))
            try:
                line = self._line(timeout)
            except TimeoutError:
                timed_out = True
                # Waiting for the answer keeps a late interrupt from landing in the next cell.
                self._leash.settimeout(_START_SECONDS)
                self._leash.send(b"!")
                self._leash.recv(1)
                line = self._line(limits.GRACE_SECONDS)
            reply: dict[str, Any] = json.loads(line)
            if reply["ticket"] != ticket:
                raise Lost(hung=False)
            tampering = [str(name)[:80] for name in reply["tampering"][:5]]
            outputs = [output for output in reply["outputs"] if isinstance(output, dict)]
            return Reply(outputs, timed_out, tampering, bool(reply["test_complained"]))
        except OSError, ValueError, LookupError, TypeError, RecursionError:
            raise Lost(hung=timed_out) from None

    def _line(self, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        while not self._received.endswith(b"\n"):
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            self._channel.settimeout(left)
            chunk = self._channel.recv(2**16)
            self._received += chunk
            if not chunk or len(self._received) > _REPLY_BYTES:
                raise ConnectionAbortedError
        line, self._received = bytes(self._received), bytearray()
        return line
