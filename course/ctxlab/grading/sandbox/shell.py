"""An IPython shell that behaves as a Jupyter kernel does, without the kernel's start-up, sockets and threads."""

import asyncio
import builtins
import getpass
import os
import re
import sys
import traceback
from typing import Any

import comm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ctxlab.grading.sandbox.capture import outputs

# All that a magic, a shell command or a request for help can look like.
_IPYTHON_SYNTAX = re.compile(r"\n\s*[!?%,;/]|=[\s\\]*[!%]|\?[\s\\]*\n")
_FINAL_SEMICOLON = re.compile(r";[\s\\]*(?:#|\Z)")


class _Transformer(TransformerManager):
    """Tokenising a test's hidden cases takes longer than running them, so plain Python is passed through."""

    def __init__(self) -> None:
        super().__init__()
        self._standard = list(self.token_transformers)

    def do_token_transforms(self, lines: list[str]) -> Any:
        if self.token_transformers == self._standard and not _IPYTHON_SYNTAX.search("\n".join(["", *lines])):
            return lines
        return super().do_token_transforms(lines)


class _Results(DisplayHook):
    @staticmethod
    def semicolon_at_end_of_expression(expression: str) -> Any:
        # This too would tokenise the whole cell.
        return _FINAL_SEMICOLON.search(expression) and DisplayHook.semicolon_at_end_of_expression(expression)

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
        state = (data or {}).get("state") or {}
        if state.get("msg_id"):
            outputs.capturing_widgets.add(self.comm_id)
        elif "msg_id" in state:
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

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        # IPython would compile the cell an extra time to find out.
        return _may_await(raw_cell) and super().should_run_async(raw_cell, **options)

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
        if _may_await(source):
            code = self.transform_cell(source)
            if self.should_run_async(source, transformed_cell=code):
                result = await self.run_cell_async(source, store_history=True, transformed_cell=code)
                self.events.trigger("post_execute")
                self.events.trigger("post_run_cell", result)
                return result.error_before_exec or result.error_in_exec
        result = self.run_cell(source, store_history=True)
        return result.error_before_exec or result.error_in_exec


def _may_await(source: str) -> bool:
    return "await" in source or "async" in source


def _no_input(*_: object, **options: object) -> str:
    raise StdinNotImplementedError("raw_input was called, but this frontend does not support input requests.")


def make_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Shell = Shell.instance(config=config, displayhook_class=_Results, display_pub_class=_Displays)
    shell.input_transformer_manager = _Transformer()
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
