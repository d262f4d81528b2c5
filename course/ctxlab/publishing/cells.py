"""Running a notebook cell without a notebook. The build and the reader's browser both use this."""

import ast
import io
import linecache
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from ctxlab import host, panels
from ctxlab.errors import CourseError, InputError
from ctxlab.i18n import translator

MAX_PRINTED = 20_000
MAX_OUTPUTS = 200
Output = dict[str, Any]


class Recorder(io.TextIOBase):
    """A host and a standard output in one, which keeps what it is shown in order, up to the limits."""

    def __init__(self, *, quiet: bool = False) -> None:
        self.outputs: list[Output] = []
        self._room = 0 if quiet else MAX_PRINTED

    def write(self, text: str) -> int:
        if text and self._has_room():
            if not self.outputs or self.outputs[-1]["kind"] != "text":
                self.outputs.append({"kind": "text", "text": ""})
            self.outputs[-1]["text"] += text[: self._room] + ("\n…" if len(text) >= self._room else "")
            self._room -= len(text)
        return len(text)

    def html(self, markup: str, text: str, metadata: Mapping[str, Any] | None = None) -> None:
        if self._has_room() or metadata:
            self.outputs.append({"kind": "html", "html": markup, "metadata": dict(metadata or {})})

    def panel(self, name: str, inputs: Mapping[str, Any], lang: str) -> None:
        if self._has_room():
            self.outputs.append({"kind": "panel", "frame": panels.compute(name, inputs, lang)})

    def _has_room(self) -> bool:
        return self._room > 0 and len(self.outputs) < MAX_OUTPUTS


def new_namespace() -> dict[str, Any]:
    return {"__name__": "__main__", "input": _no_input}


def _no_input(prompt: object = "") -> str:
    raise InputError("`input()` does not work here. A function gets its values as arguments.")


def run(code: str, namespace: dict[str, Any], *, quiet: bool = False) -> list[Output]:
    """What Jupyter would show: prints, widgets, the last expression's value and, last of all, any error."""
    recorder = Recorder(quiet=quiet)
    with _recording(recorder):
        try:
            _show_value(_execute(code, namespace), recorder)
        except BaseException as error:  # A reader's `exit()` must not end the interpreter.
            recorder.outputs.append({"kind": "error", "name": type(error).__name__, "text": _describe(error)})
    return recorder.outputs


def failed(outputs: list[Output]) -> bool:
    return bool(outputs) and outputs[-1]["kind"] == "error"


@contextmanager
def _recording(recorder: Recorder) -> Iterator[None]:
    previous = host.install(recorder)
    try:
        with redirect_stdout(recorder), redirect_stderr(recorder):
            yield
    finally:
        host.install(previous)


def _execute(code: str, namespace: dict[str, Any]) -> object:
    filename = f"<cell {abs(hash(code))}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    tree = ast.parse(code, filename)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or code.rstrip().endswith(";"):
        exec(compile(tree, filename, "exec"), namespace)
        return None
    tree.body.pop()
    exec(compile(tree, filename, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)


def _show_value(value: Any, recorder: Recorder) -> None:
    if value is None:
        return
    if hasattr(type(value), "_repr_html_"):
        recorder.html(value._repr_html_(), repr(value))
    else:
        from pprint import pformat

        recorder.write((repr(value) if isinstance(value, str) else pformat(value, sort_dicts=False)) + "\n")


def _describe(error: BaseException) -> str:
    """The error with the reader's own lines, and none of the package's."""
    if isinstance(error, CourseError):
        return str(error)
    t = translator()
    places = [(f.lineno, f.line) for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith("<cell")]
    report = traceback.format_exception_only(error)
    message = "".join(report)
    if isinstance(error, SyntaxError) and error.lineno:
        places.append((error.lineno, (error.text or "").strip()))
        message = report[-1]
    lines = [t("Line {number}: `{code}`", number=number, code=line) for number, line in dict.fromkeys(places)]
    lines = [*lines[-5:], f"`{message.strip()[:2000]}`"]
    # A phone's keyboard, or a paste from right-to-left text, brings these.
    if isinstance(error, SyntaxError) and "invalid non-printable" in error.msg:
        lines.append(t("This line holds an invisible character, which the editor shows as a red dot. Delete it."))
    elif isinstance(error, SyntaxError) and "invalid character" in error.msg:
        lines.append(t("Type quotes, brackets and commas again with an English keyboard: Python needs the plain ones."))
    return "\n".join(lines)
