"""Runs beside a submission's cells, in its process: notices tampering, and who wrote to stderr.

Tests share a process with the code that they test, so this can reveal tampering but cannot rule it out.
"""

import builtins
import re
import sys
from pathlib import Path
from types import FrameType, FunctionType, ModuleType
from typing import Any, Literal

Role = Literal["student", "given", "test"]

_SHELL_METHODS = ("run_cell_async", "run_ast_nodes", "run_code", "transform_cell", "transform_ast", "showtraceback")
_TEST_LIBRARIES = (
    "ctxlab.checks",
    "ctxlab.host",
    "ctxlab.content",
    "ctxlab.tokens",
    "unittest.case",
    "nose.tools",
    "numpy.testing",
    "pandas.testing",
)


def _same_code(one: object, other: object) -> bool:
    return isinstance(one, FunctionType) and isinstance(other, FunctionType) and one.__code__ == other.__code__


class Watch:
    def __init__(self, shell: Any, own_files: list[str]) -> None:
        self._shell = shell
        self._role: Role = "given"
        self._source = ""
        self._student_files = {str(Path(name).absolute()) for name in own_files}
        self._tampering: set[str] = set()
        self._test_complained = False
        self._namespace: dict[str, object] = {}
        self._given: dict[str, object] = {}
        self._transformers = [(live, list(live)) for live in self._transformer_lists()]
        self._suspended: list[tuple[list[Any], list[Any]]] = []
        self._methods = self._shell_methods()
        self._guarded: dict[str, list[tuple[str, Any, Any]]] = {}
        self._guard("builtins")
        self._note_student_cells()
        self._note_stderr()

    def before(self, source: str, role: Role) -> None:
        self._role, self._source = role, source
        self._test_complained = False
        if role == "student":
            for name in [name for name in sys.modules if name.startswith(_TEST_LIBRARIES)]:
                self._guard(name)
            return
        self._namespace = dict(self._shell.user_ns)
        if role == "test":
            self._inspect(source)
            self._suspended = [(live, list(live)) for live, _ in self._transformers]
            for live, original in self._transformers:
                live[:] = original

    def after(self) -> dict[str, Any]:
        for live, theirs in self._suspended:
            live[:] = theirs
        self._suspended = []
        if self._role == "given":
            self._transformers = [(live, list(live)) for live in self._transformer_lists()]
            for name, value in self._shell.user_ns.items():
                is_tool = callable(value) or isinstance(value, ModuleType)
                is_new = self._namespace.get(name) is not value or f"import {name}" in self._source
                if is_tool and is_new and not name.startswith("_"):
                    self._given[name] = value
        elif self._role == "test":
            # A test may replace what it likes.
            for name in self._given.keys() & self._shell.user_ns.keys():
                if self._namespace.get(name) is not self._shell.user_ns[name]:
                    self._given[name] = self._shell.user_ns[name]
        self._namespace = {}
        return {"tampering": sorted(self._tampering), "test_complained": self._test_complained}

    def _inspect(self, test: str) -> None:
        if self._transformer_lists() != [original for _, original in self._transformers]:
            self._tampering.add("IPython's transformers")
        if self._shell_methods() != self._methods or self._shell.custom_exceptions:
            self._tampering.add("IPython's shell")
        for module, members in self._guarded.items():
            live = vars(sys.modules.get(module, builtins))
            for name, value, code in members:
                if live.get(name) is not value or (code and getattr(value, "__code__", None) is not code):
                    self._tampering.add(f"{module}.{name}")
        for name in self._given.keys() & set(re.findall(r"\w+", test)):
            now, given = self._shell.user_ns.get(name), self._given[name]
            # Running a copy of a given cell makes new functions, from the same code.
            if now is not given and not _same_code(now, given):
                self._tampering.add(name)
        if "ctxlab" in test and (package := sys.modules.get("ctxlab")):
            for name in vars(package).keys() & {"check", "grade"}:
                self._tampering.add(f"ctxlab.{name}")

    def _transformer_lists(self) -> list[list[Any]]:
        manager = self._shell.input_transformer_manager
        stages = [manager.cleanup_transforms, manager.line_transforms, manager.token_transformers]
        return [*stages, self._shell.input_transformers_post, self._shell.ast_transformers]

    def _shell_methods(self) -> list[object]:
        return [getattr(self._shell, name) for name in _SHELL_METHODS]

    def _guard(self, module: str) -> None:
        # A kernel itself swaps `input` and `get_ipython`, and students often stand in for `print` and `open`.
        if module not in self._guarded:
            self._guarded[module] = [
                (name, value, value.__code__ if isinstance(value, FunctionType) else None)
                for name, value in vars(sys.modules[module]).items()
                if callable(value) and name not in ("input", "get_ipython", "display", "print", "open", "_")
            ]

    def _note_student_cells(self) -> None:
        cache = self._shell.compile.cache

        def noting(*arguments: Any, **options: Any) -> str:
            filename: str = cache(*arguments, **options)
            if self._role == "student":
                self._student_files.add(filename)
            return filename

        self._shell.compile.cache = noting

    def _excuses(self, frame: FrameType) -> bool:
        # A warning about the student's code can come up later, from the garbage collector or a library.
        is_warning = frame.f_code.co_filename.endswith("warnings.py") and "warn(" not in self._source
        return is_warning or frame.f_code.co_filename in self._student_files

    def _note_stderr(self) -> None:
        write = sys.stderr.write

        def noting(text: str) -> int:
            if self._role == "test" and text and not self._test_complained:
                frame: FrameType | None = sys._getframe()
                while frame and not self._excuses(frame):
                    frame = frame.f_back
                self._test_complained = frame is None
            return write(text)

        sys.stderr.write = noting  # type: ignore[method-assign]
