"""An IPython shell that behaves as a Jupyter kernel does, without the kernel's start-up, sockets and threads."""

import asyncio
import base64
import builtins
import getpass
import io
import json
import os
import sys
import traceback
from typing import Any

import comm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ctxlab.grading import limits


class Outputs:
    """The running cell's outputs, in notebook format and within the caps."""

    def __init__(self) -> None:
        self.items: list[dict[str, Any]] = []
        self.capturing_widgets: set[str] = set()
        self._characters = {"stdout": 0, "stderr": 0}
        self._bytes = 0

    def write(self, name: str, text: str) -> None:
        room = limits.STREAM_CHARACTERS - self._characters[name]
        if self.capturing_widgets or not text or room <= 0:
            return
        self._characters[name] += len(text)
        text = text if len(text) < room else text[:room] + "\n... Output truncated ...\n"
        if self.items and self.items[-1].get("name") == name:
            self.items[-1]["text"] += text
        else:
            self.items.append({"output_type": "stream", "name": name, "text": text})

    def add(self, kind: str, **fields: Any) -> None:
        if self.capturing_widgets or (kind == "display_data" and self._bytes > limits.CELL_OUTPUT_BYTES):
            return
        encoded = json.dumps({"output_type": kind, **fields}, default=_as_text, skipkeys=True)
        self._bytes += len(encoded)
        if self._bytes <= limits.CELL_OUTPUT_BYTES or kind == "error":
            self.items.append(json.loads(encoded))
        elif kind == "execute_result":
            # A result can be partial credit, so its text is never dropped.
            self.items.append({"output_type": kind, "data": {"text/plain": fields["data"]["text/plain"][:1000]}})

    def take(self) -> list[dict[str, Any]]:
        items, self.items = self.items, []
        self._characters = dict.fromkeys(self._characters, 0)
        self._bytes = 0
        self.capturing_widgets.clear()
        return items


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else repr(value)


outputs = Outputs()


class Stream(io.TextIOBase):
    encoding = "UTF-8"

    def __init__(self, name: str, descriptor: int) -> None:
        self.name = name
        self._descriptor = descriptor

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text)}")
        outputs.write(self.name, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor


class _Results(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        outputs.add("execute_result", data=format_dict, metadata=md_dict or {})

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Displays(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        outputs.add("display_data", data=data, metadata=metadata or {})

    def clear_output(self, wait: bool = False) -> None:
        if not outputs.capturing_widgets:
            outputs.items.clear()


class _Comm(comm.DummyComm):
    """An `Output` widget announces that it is capturing by setting its `msg_id`."""

    def publish_msg(self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any) -> None:
        if ((data or {}).get("state") or {}).get("msg_id"):
            outputs.capturing_widgets.add(self.comm_id)
        elif "msg_id" in ((data or {}).get("state") or {}):
            outputs.capturing_widgets.discard(self.comm_id)


class _Kernel:
    """As much of a kernel as ipywidgets asks for."""

    def get_parent(self) -> dict[str, Any]:
        return {"header": {"msg_id": "cell"}}


class Shell(InteractiveShell):
    kernel = _Kernel()

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def ask_exit(self) -> None:
        pass

    def init_virtualenv(self) -> None:
        pass

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **options: Any) -> None:
        # IPython's coloured traceback takes longer than all the rest of a submission.
        if error := exc_tuple[1] if exc_tuple else sys.exception():
            self.record(error)

    def showsyntaxerror(self, *_: Any, **options: Any) -> None:
        self.showtraceback()

    def showindentationerror(self) -> None:
        self.showtraceback()

    def show_usage_error(self, exc: BaseException) -> None:
        self.record(exc)

    def _format_exception_for_storage(self, *_: Any, **options: Any) -> dict[str, Any]:
        return {}

    def record(self, error: BaseException) -> None:
        lines = []
        for frame, number in traceback.walk_tb(error.__traceback__):
            if label := self.compile.format_code_name(frame.f_code.co_filename):
                lines.append(f"Cell {label[1]}, line {number}, in {frame.f_code.co_name}")
        lines = lines[:20] + [line[:2000].rstrip() for line in traceback.format_exception_only(error)[:20]]
        outputs.add("error", ename=type(error).__name__, evalue=lines[-1].partition(": ")[2], traceback=lines)

    def run(self, source: str, loop: asyncio.AbstractEventLoop) -> None:
        """Cells run inside an event loop, as in a kernel: `await` works at the top level and `asyncio.run` does not."""
        task = loop.create_task(self._run(source))
        try:
            error = loop.run_until_complete(task)
        except BaseException as interruption:
            task.cancel()
            error = interruption
        if error and not any(item["output_type"] == "error" for item in outputs.items):
            outputs.capturing_widgets.clear()
            self.record(error)

    async def _run(self, source: str) -> Any:
        if "await" in source or "async" in source:
            code = self.transform_cell(source)
            if self.should_run_async(source, transformed_cell=code):
                result = await self.run_cell_async(source, store_history=True, transformed_cell=code)
                self.events.trigger("post_execute")
                self.events.trigger("post_run_cell", result)
                return result.error_before_exec or result.error_in_exec
        result = self.run_cell(source, store_history=True)
        return result.error_before_exec or result.error_in_exec


def _no_input(*_: object, **options: object) -> str:
    raise StdinNotImplementedError("raw_input was called, but this frontend does not support input requests.")


def make_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Shell = Shell.instance(config=config, displayhook_class=_Results, display_pub_class=_Displays)
    comm.create_comm = _Comm
    builtins.input = getpass.getpass = _no_input
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    # Whatever IPython loads on first use is loaded now, once, rather than in every run.
    loop = asyncio.new_event_loop()
    for source in ("def f():\n    return [1.0]\nf()", "display(1)\nassert False"):
        shell.run(source, loop)
    loop.close()
    shell.reset()
    outputs.take()
    return shell
