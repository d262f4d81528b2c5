"""The kernel that students' notebooks run on."""

import os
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

# Set in a kernel that runs a notebook for `ctxlab check`.
CHECKING = "CTXLAB_CHECKING"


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
        deadline = time.monotonic() + timeout
        shown = {}
        while time.monotonic() < deadline:
            try:
                message = self._client.get_iopub_msg(timeout=0.1)
            except Empty:
                if not self._manager.is_alive():
                    raise CellLost(timed_out=False) from None
                continue
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["msg_type"] in ("display_data", "error"):
                shown[message["msg_type"]] = message["content"]
            elif message["content"].get("execution_state") == "idle":
                self._notice_exit(request)
                return list(shown.values())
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
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        quiet = ["--HistoryManager.enabled=False"]
        environment = {**os.environ, CHECKING: "1"}
        manager.start_kernel(cwd=folder, env=environment, extra_arguments=quiet, stdout=DEVNULL, stderr=DEVNULL)
        client = manager.blocking_client()
        try:
            client.start_channels()
            client.wait_for_ready(timeout=60)
            yield Kernel(manager, client)
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)
