"""Ordinary Jupyter kernels, for `--trust-submissions`. Nothing is confined here."""

import json
import math
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jupyter_core.utils import run_sync
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.preprocessors import Execute

from ctxlab.grading.course import QUIET
from ctxlab.grading.files import write_files
from ctxlab.grading.session import Files, Lost, Reply, Role

_WATCH = "__import__('ctxlab.grading.watch').grading.watch"
_JSON = "__import__('json').dumps"


class Kernels:
    def prepare(self, secrets: list[str], imports: list[str]) -> None:
        self._checks = [name for name in imports if name.startswith("ctxlab.") and ":" not in name]

    def wait_until_ready(self) -> None:
        pass

    def close(self) -> None:
        pass

    @contextmanager
    def session(self, files: Files, own_files: list[str]) -> Iterator[_Kernel]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            write_files(Path(folder), files)
            client = Execute(kernel_name="python3", shutdown_kernel="immediate", record_timing=False, log=QUIET)
            # A busy kernel sends one `print` in pieces, of which IgnorePattern would drop only the first.
            client.coalesce_streams = True
            client.nb = new_notebook()
            client.reset_execution_trackers()
            client.km = client.create_kernel_manager()
            environment = {**os.environ, "NBGRADER_EXECUTION": "autograde"}
            client.start_new_kernel(cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            try:
                client.start_new_kernel_client()
                kernel = _Kernel(client)
                kernel.evaluate(f"__import__('ctxlab.grading.warming').grading.warming.warm({self._checks!r})")
                kernel.evaluate(f"setattr({_WATCH}, 'current', {_WATCH}.Watch(get_ipython(), {own_files!r}))")
                yield kernel
            finally:
                if client.km:
                    client._cleanup_kernel()


class _Kernel:
    def __init__(self, client: Execute) -> None:
        self._client = client

    def run(self, source: str, role: Role, timeout: float) -> Reply:
        cell = new_code_cell(source)
        self._client.nb.cells.append(cell)
        self._client.timeout = math.ceil(timeout)
        try:
            self.evaluate(f"{_WATCH}.current.before({source!r}, {role!r})")
            self._client.execute_cell(cell, len(self._client.nb.cells) - 1)
            seen = json.loads(self.evaluate(f"__import__('IPython').display.Pretty({_JSON}({_WATCH}.current.after()))"))
        except CellTimeoutError, TimeoutError:
            raise Lost(hung=True) from None
        except DeadKernelError, LookupError, ValueError:
            raise Lost(hung=False) from None
        timed_out = any(output.get("ename") == "CellTimeoutError" for output in cell.outputs)
        return Reply(cell.outputs, timed_out, seen["tampering"], seen["test_complained"])

    def evaluate(self, expression: str) -> str:
        """An expression sent this way skips IPython's transformers and history."""
        execute = run_sync(self._client.kc._async_execute_interactive)
        reply = execute("", silent=True, user_expressions={"value": expression}, timeout=10, output_hook=bool)
        return str(reply["content"]["user_expressions"]["value"]["data"]["text/plain"])
