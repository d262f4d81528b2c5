"""What a lesson's cells use. Each name is imported on first use, so `import ctxlab` is instant."""

from importlib import import_module
from typing import Any

_HOMES = {
    "use": "ctxlab.i18n",
    "show": "ctxlab.lesson",
    "quiz": "ctxlab.lesson",
    "replay": "ctxlab.lesson",
    "audit": "ctxlab.lesson",
    "sample": "ctxlab.content",
    "check": "ctxlab.checks",
    "hint": "ctxlab.checks",
    "grade": "ctxlab.checks",
}
_MODULES = ("tokens", "sim", "logs")

__all__ = [*_HOMES, *_MODULES]


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"ctxlab.{name}")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'ctxlab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
