"""The kernel that students' notebooks run on."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty
from subprocess import DEVNULL
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from ctxlab.errors import CourseError

# Set in a kernel that runs a notebook for `ctxlab check`.
CHECKING = "CTXLAB_CHECKING"
# ipykernel's own launcher, without the debugger, which is slow to import.
_LAUNCH = "import sys; sys.modules['debugpy'] = None; from ipykernel.kernelapp import main; main()"


class ThisPython(KernelSpecManager):
    """Offers only the Python that ctxlab is installed in, even where another one is registered as `python3`."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class CellLost(Exception):
    """The kernel cannot go on after this cell."""

    def __init__(self, *, timed_out: bool) -> None:
        self.timed_out = timed_out


class Kernel:
    def __init__(self, manager: KernelManager, client: BlockingKernelClient) -> None:
        self._manager = manager
        self._client = client

    def run(self, source: str, timeout: float) -> list[dict[str, Any]]:
        """The contents of the cell's error and of its last display. What it prints is dropped."""
        request = self._client.execute(source, allow_stdin=False, stop_on_error=False)
        shown = {}
        messages = self._messages(timeout)
        while True:
            message = next(messages)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["msg_type"] in ("display_data", "error"):
                shown[message["msg_type"]] = message["content"]
            elif message["content"].get("execution_state") == "idle":
                self._notice_exit(request)
                return list(shown.values())

    def await_welcome(self) -> None:
        """After it, no output is missed. The client's `wait_for_ready` would go on to idle for 0.2 s."""
        try:
            next(self._messages(60))
        except CellLost:
            raise CourseError("Python's kernel did not start. Run: pip install --force-reinstall ipykernel") from None

    def _messages(self, timeout: float) -> Iterator[dict[str, Any]]:
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            try:
                yield self._client.get_iopub_msg(timeout=0.1)
            except Empty:
                if not self._manager.is_alive():
                    raise CellLost(timed_out=False) from None
        raise CellLost(timed_out=True)

    def _notice_exit(self, request: str) -> None:
        # After `exit()` the kernel lives for a moment more, and the next cell would get the blame.
        try:
            while (reply := self._client.get_shell_msg(timeout=5))["parent_header"].get("msg_id") != request:
                pass
        except Empty:
            raise CellLost(timed_out=False) from None
        if any(item["source"] == "ask_exit" for item in reply["content"].get("payload", ())):
            raise CellLost(timed_out=False)


@contextmanager
def fresh_kernel() -> Iterator[Kernel]:
    """It starts in an empty folder, as it will when the notebook is graded."""
    manager = KernelManager(kernel_name="python3", kernel_spec_manager=ThisPython())
    assert manager.kernel_spec
    manager.kernel_spec.argv = [
        sys.executable,
        "-c",
        _LAUNCH,
        "-f",
        "{connection_file}",
        "--HistoryManager.enabled=False",
    ]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        manager.start_kernel(cwd=folder, env={**os.environ, CHECKING: "1"}, stdout=DEVNULL, stderr=DEVNULL)
        client = manager.blocking_client()
        try:
            client.start_channels()
            kernel = Kernel(manager, client)
            kernel.await_welcome()
            yield kernel
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)
