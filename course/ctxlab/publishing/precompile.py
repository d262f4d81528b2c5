"""Runs at build time inside Pyodide, under Node, so the bytecode is that of the very interpreter that will load it.

Compiling source is most of Python's start-up time in a browser.
"""

import py_compile
import re
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

# What an answer to an exercise is likely to import, besides what the package does.
COMMON = ("bisect", "copy", "heapq", "itertools", "math", "random", "re", "statistics", "string", "textwrap")
# What the standard library imports only once a function is called.
LATE = (
    "_ast_unparse",
    "difflib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "importlib.readers",
    "importlib.resources._adapters",
    "importlib.resources._itertools",
)
# Walking syntax trees is exact, but slow in WebAssembly. A module that this misses is fetched when it is imported.
_IMPORT = re.compile(r"^ *(?:import|from(?= \S+ import )) ([\w.]+)", re.MULTILINE)


def main(folder: Path) -> None:
    """Compile the files in `folder/package`, and the standard modules that they load, into `folder/out`."""
    wanted = {*COMMON, *LATE}
    for path in sorted(folder.glob("package/**/*.py")):
        name = path.relative_to(folder / "package").as_posix()
        _compile(path, folder / "out" / "package" / f"{name}c", f"/course/{name}")
        wanted.update(_IMPORT.findall(path.read_text("utf-8")))
    for name in sorted(wanted):
        if name.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ImportError):
                __import__(name)
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if module_name(name) in sys.modules:
                source = Path(archive.extract(name, "/tmp/library"))
                # Docstrings are a sixth of the download, but Pyodide reads its own.
                brief = "pyodide" not in name
                _compile(source, folder / "out" / "library" / f"{name}c", f"{library}/{name}", brief)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(source: Path, target: Path, shown_as: str, brief: bool = False) -> None:
    reproducible = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), str(target), shown_as, True, 2 if brief else 0, reproducible)
