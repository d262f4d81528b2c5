"""What is imported before a submission's first cell: once for all runs, and in time for the watch to guard it."""

import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ctxlab.grading.master import Assignment

# Known to be safe to import before a fork.
_WARMABLE = {"ctxlab", "ipywidgets", "matplotlib", "nose", "numpy", "pandas", "pytest", "scipy", "sklearn", "sympy"}


def worth_importing_once(assignment: Assignment) -> list[str]:
    """Modules, and vocabularies as `ctxlab.tokens:NAME`. Only what students were given is looked at."""
    from ctxlab import content, tokens
    from ctxlab.grading import code

    parts = [cell.released for master in assignment.masters for cell in master.cells if cell.type == "code"]
    if any("ctxlab.check(" in part for part in parts):
        exercises = content.read(assignment.name, "exercises").get("exercises", {}).values()
        parts += [part for found in exercises if found["graded"] for part in (found["rules"], *found["cases"])]
        parts.append("import ctxlab.checks")
    source = "\n".join(parts)
    modules = code.imported_modules(source) | set(re.findall(r"\bctxlab\.(?:tokens|sim|logs)\b", source))
    shadowed = {name.partition("/")[0].removesuffix(".py") for name in assignment.support}
    safe = (_WARMABLE | sys.stdlib_module_names) - shadowed - {"antigravity", "this"}
    if "ctxlab.tokens" in modules:
        modules |= {f"ctxlab.tokens:{name}" for name in tokens.ENCODINGS if name in f"{tokens.DEFAULT} {source}"}
    return sorted(module for module in modules if module.partition(".")[0] in safe)


def warm(modules: list[str]) -> None:
    for name, _, vocabulary in (module.partition(":") for module in modules):
        # A module that cannot be imported will fail again in the cell that needs it, where the error is reported.
        with suppress(Exception):
            module = import_module(name)
            if vocabulary:
                module.count("", vocabulary)
    for name in [name for name in sys.modules if name.startswith("ctxlab.")]:
        load_lazy_names(sys.modules[name])


def load_lazy_names(module: object) -> None:
    """From Python 3.15 a lazy import is replaced on first use, which would look like tampering."""
    if hasattr(module, "__lazy_modules__"):
        for name in vars(module)["__all__"]:
            getattr(module, name)
