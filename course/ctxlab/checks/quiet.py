"""What happens to an answer's own output while it is being judged."""

import builtins
import io
import logging
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, redirect_stderr, redirect_stdout
from importlib import import_module

from ctxlab import host


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def builtin_error(name: str) -> str:
    """Nothing, unless it names one of Python's own errors: an answer can name its error after a hidden case."""
    return name if name.endswith("Error") and hasattr(builtins, name) else ""


def errors_as_output() -> AbstractContextManager[object]:
    """nbgrader fails a test cell that writes to stderr, even if it is only a warning."""
    return redirect_stderr(sys.stdout)


@contextmanager
def silence() -> Iterator[None]:
    """A debugging `print`, log line or `display` left in an answer would give the hidden inputs away."""
    with ExitStack() as stack:
        if "IPython" in sys.modules:
            stack.enter_context(import_module("IPython.utils.capture").capture_output(stdout=False, stderr=False))
        stack.enter_context(redirect_stdout(_Discard()))
        stack.enter_context(redirect_stderr(_Discard()))
        stack.callback(host.install, host.install(host.TextHost()))
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        yield
