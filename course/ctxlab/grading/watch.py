"""Runs beside a submission's cells, in its process: notices tampering.

Tests share a process with the code that they test, so this can reveal tampering but cannot rule it out.
"""

import operator
import re
import sys
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from ctxlab.grading.complaints import Complaints
from ctxlab.grading.session import Role
from ctxlab.grading.warming import load_lazy_names

_SHELL_METHODS = ("run_cell_async", "run_ast_nodes", "run_code", "transform_cell", "transform_ast", "showtraceback")
_TEST_LIBRARIES = (
    "ctxlab.checks",
    "ctxlab.host",
    "ctxlab.content",
    "ctxlab.sim",
    "ctxlab.tokens",
    "statistics",
    "unittest.case",
    "nose.tools",
    "numpy.testing",
    "pandas.testing",
)
# A kernel itself swaps `input` and `get_ipython`, and students often stand in for `print` and `open`.
_FREE_TO_REPLACE = {"input", "get_ipython", "display", "print", "open", "_"}

_CACHED = type(cache(id))

type _Members = dict[str, tuple[object, ...]]


def _members(module: str) -> _Members:
    """A module's functions with their code and, in ctxlab, its constants and what the checks' classes hold."""
    found: _Members = {}
    is_ours = module.startswith("ctxlab")
    if is_ours:
        load_lazy_names(sys.modules.get(module))
    for name, value in getattr(sys.modules.get(module), "__dict__", {}).items():
        if callable(value):
            if name not in _FREE_TO_REPLACE:
                found[name] = _with_code(value)
            if isinstance(value, type) and module.startswith("ctxlab.checks") and value.__module__ == module:
                # Python adds data of its own to a class, under such names, when it first needs it.
                held = {key: part for key, part in vars(value).items() if callable(part) or not key.startswith("__")}
                found |= {f"{name}.{key}": _with_code(part) for key, part in held.items()}
        elif is_ours and name.isupper():
            found[name] = (value, *value) if type(value) is list else (value,)
    return found


def _with_code(value: object) -> tuple[object, ...]:
    if isinstance(value, FunctionType):
        return value, value.__code__
    # A cache can be given a `cache_clear` that does nothing.
    return (value, *vars(value).values()) if type(value) is _CACHED else (value,)


def _identical(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    return len(one) == len(other) and all(map(operator.is_, one, other, strict=True))


def _same_code(one: object, other: object) -> bool:
    return isinstance(one, FunctionType) and isinstance(other, FunctionType) and one.__code__ == other.__code__


class Watch:
    def __init__(self, shell: Any, own_files: list[str]) -> None:
        self._shell = shell
        self._role: Role = "given"
        self._source = ""
        self._complaints = Complaints(shell, own_files)
        self._tampering: set[str] = set()
        self._namespace: dict[str, object] = {}
        self._given: dict[str, object] = {}
        self._transformers = [(live, list(live)) for live in self._transformer_lists()]
        self._suspended: list[tuple[list[Any], list[Any]]] = []
        self._methods = self._shell_methods()
        self._guarded = {"builtins": _members("builtins")}

    def before(self, source: str, role: Role) -> None:
        self._role, self._source = role, source
        self._complaints.begin(source, role)
        if role == "student":
            loaded = [name for name in sys.modules if name.startswith(_TEST_LIBRARIES)]
            self._guarded |= {name: _members(name) for name in loaded if name not in self._guarded}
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
        return {"tampering": sorted(self._tampering), "test_complained": self._complaints.by_test}

    def _inspect(self, test: str) -> None:
        if self._transformer_lists() != [original for _, original in self._transformers]:
            self._tampering.add("IPython's transformers")
        if self._shell_methods() != self._methods or self._shell.custom_exceptions:
            self._tampering.add("IPython's shell")
        for module, then in self._guarded.items():
            now = _members(module)
            # In our own modules, a new name can stand in for a built-in.
            for name in then | now if module.startswith("ctxlab") else then:
                if name not in then or name not in now or not _identical(then[name], now[name]):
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
