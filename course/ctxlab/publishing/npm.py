"""Third-party browser code: fetched through npm at pinned versions, bundled, and cached per user."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from ctxlab.errors import CourseError

# Runs under Node, where npm has just put esbuild.
_BUNDLE = """require("esbuild").buildSync({
  entryPoints: process.argv.slice(1), outdir: "bundles", bundle: true, minify: true, format: "esm" })"""


def install(vendor: Path) -> Path:
    """A folder with `node_modules/` for `vendor`'s package.json, and in `bundles/` a bundle of each of its scripts."""
    sources = [vendor / "package.json", *sorted(vendor.glob("*.js"))]
    key = hashlib.sha256(b"\0".join(path.name.encode() + path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = user_cache_path("ctxlab") / f"npm-{key}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Filled beside its place and then renamed, so that an interrupted or simultaneous build leaves no half cache.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "npm")
        draft.mkdir()
        for path in sources:
            shutil.copy(path, draft)
        _run(["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock"], draft)
        node(_BUNDLE, [path.name for path in sources[1:]], draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder


def notices(folder: Path) -> str:
    """The name, version and licence of each pinned package, with the licence's text where the package has one."""
    parts = []
    for name in json.loads((folder / "package.json").read_bytes())["dependencies"]:
        package = folder / "node_modules" / name
        about = json.loads((package / "package.json").read_bytes())
        parts.append(f"{name} {about['version']} ({about['license']}) {about.get('homepage', '')}")
        parts += [path.read_text("utf-8") for path in sorted(package.glob("LICENSE*"))]
    return "\n\n".join(parts)


def node(script: str, arguments: list[str], folder: Path) -> None:
    """Run `script` where it can require the packages installed in `folder`."""
    _run(["node", "-e", script, *arguments], folder)


def _run(command: list[str], folder: Path) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise CourseError(
            f"The site gets Pyodide and its code editor through npm, but {command[0]} is not on PATH. "
            "Install Node.js 26 or later with npm and build again."
        )
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise CourseError(f"{command[0]} failed while preparing the site's browser code:\n{done.stderr.strip()}")
