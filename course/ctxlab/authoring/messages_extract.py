"""Finding the package's messages, area by area.

Babel's own extractors guess from tokens: they take `t(names["key"])` for a message and miss `t.plural` in a template.
These read the syntax tree.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from ctxlab import panels
from ctxlab.errors import CourseError

PACKAGE = Path("course/ctxlab")
TEMPLATE_SUFFIXES = (".html", ".j2", ".jinja")

# What the leading arguments of each marking call are.
_CALLS = {
    "t": ("text",),
    "N_": ("text",),
    "InputError": ("text",),
    "plural": ("text", "plural"),
    "within": ("context", "text"),
}


class Source(NamedTuple):
    """An English message."""

    text: str
    plural: str = ""
    context: str = ""


def extract(root: Path) -> dict[str, list[Source]]:
    """Each area's messages, in the order of the code."""
    found: dict[str, dict[Source, None]] = {}
    for path in sorted((root / PACKAGE).rglob("*")):
        if path.suffix in (".py", *TEMPLATE_SUFFIXES):
            calls = _python_calls if path.suffix == ".py" else _template_calls
            messages = found.setdefault(_area(path.relative_to(root / PACKAGE)), {})
            try:
                for name, literals in calls(path.read_text("utf-8-sig")):
                    roles = _CALLS.get(name, ())
                    if roles and len(literals) >= len(roles) and all(literals[: len(roles)]):
                        messages[Source(**dict(zip(roles, literals, strict=False)))] = None
            except (SyntaxError, jinja2.TemplateSyntaxError) as error:
                raise CourseError(f"{path.relative_to(root)}, line {error.lineno}: {error}") from None
    return {area: list(messages) for area, messages in found.items()}


def _area(path: Path) -> str:
    top, *rest = (Path(part).stem for part in path.parts)
    is_panel = top == "panels" and rest[0] in panels.names()
    return f"panels.{rest[0]}" if is_panel else top


def _python_calls(code: str) -> Iterator[tuple[str, list[str]]]:
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name in _CALLS:
            first, *rest = call.args
            for choice in _branches(first):
                yield name, [_literal(node) for node in (choice, *rest)]


def _branches(node: ast.expr) -> list[ast.expr]:
    return [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def _template_calls(template: str) -> Iterator[tuple[str, list[str]]]:
    environment = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
    for call in environment.parse(template).find_all(nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", "")
        yield name, [_literal(node) for node in call.args]


def _literal(node: object) -> str:
    return node.value if isinstance(node, ast.Constant | nodes.Const) and isinstance(node.value, str) else ""
