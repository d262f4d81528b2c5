"""Bytecode for the browser's Python, cached until the package's code changes."""

import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ctxlab.kit.archives import unzipped, zipped
from ctxlab.publishing import npm
from ctxlab.writing import write_if_changed

_PRECOMPILE = """require("pyodide").loadPyodide({ env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  const [script, folder] = process.argv.slice(1);
  pyodide.mountNodeFS("/build", folder);
  pyodide.runPython(require("fs").readFileSync(script, "utf8") + "main(Path('/build'))");
}).catch((error) => { console.error(error.message); process.exit(1); })"""


def compile_for_browser(installed: Path, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`package/NAME.pyc` for each of `sources`, and `library/NAME.pyc` for each standard module that they load."""
    script = Path(__file__).with_name("precompile.py")
    key = hashlib.sha256(repr((script.read_bytes(), sorted(sources.items()))).encode()).digest()
    cache = installed / "bytecode.zip"
    if cache.is_file():
        compiled = unzipped(cache)
        if compiled.pop("key") == key:
            return compiled
    with tempfile.TemporaryDirectory() as scratch:
        for name, source in sources.items():
            write_if_changed(Path(scratch, "package", name), source)
        npm.node(_PRECOMPILE, [str(script), scratch], installed)
        out = Path(scratch, "out")
        compiled = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*.pyc")}
    write_if_changed(cache, zipped({"key": key, **compiled}))
    return compiled
