"""Reading a cell's code without running it."""

import ast
import re
import warnings
from collections.abc import Set
from functools import lru_cache

_BINDING = re.compile(
    r"^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+(?: *, *\w+)*) *(?::[^=\n]+)?=(?!=)"
    r"|(?:lazy +)?(?:from +[\w.]+ +)?import +([\w., ]+))",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^\s*(?:from +([\w.]+) +import +([\w, ]*)|import +([\w.]+))", re.MULTILINE)


def definitions(source: str) -> set[str]:
    """Functions and classes at the top level. A pattern, not a parser, so that it works on broken code too."""
    return {name for found in _BINDING.finditer(source) if (name := found[1] or found[2])}


def variables(source: str) -> set[str]:
    return {name.strip() for found in _BINDING.finditer(source) if found[3] for name in found[3].split(",")}


@lru_cache(maxsize=256)
def bindings(source: str) -> Set[str]:
    imports = [part for found in _BINDING.finditer(source) if found[4] for part in found[4].split(",") if part.strip()]
    return definitions(source) | variables(source) | {part.split()[-1].partition(".")[0] for part in imports}


def imported_modules(source: str) -> set[str]:
    """`from a import b` gives a and a.b, as b may be a module."""
    modules = set()
    for package, names, module in _IMPORT.findall(source):
        modules.add(package or module)
        modules.update(f"{package}.{name.split()[0]}" for name in names.split(",") if name.strip())
    return modules


def ends_in_unchecked_condition(source: str) -> bool:
    """A comparison, a `not` or `False` as the last line, where `assert` was meant."""
    tree = parse(source)
    match tree and tree.body:
        case [*_, ast.Expr(ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Constant(value=False))]:
            return True
    return False


@lru_cache(maxsize=256)
def parse(source: str) -> ast.Module | None:
    without_magics = re.sub(r"(?m)^([ \t]*)[%!](?!=).*", r"\1pass", source)
    for code in dict.fromkeys((source, without_magics)):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(code)
        except SyntaxError, ValueError, RecursionError, MemoryError:
            continue
    return None
