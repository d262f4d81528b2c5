"""A wheel of the course, made with no build tools, so that an installed copy can hand itself out."""

import base64
import csv
import hashlib
import io
import re
from importlib.metadata import distribution
from pathlib import Path

from ctxlab.kit import bundle
from ctxlab.kit.archives import zipped

_WHEEL = "Wheel-Version: 1.0\nGenerator: ctxlab\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel(root: Path) -> tuple[str, bytes]:
    """Its file name and content. `root` is a clone, or the installed course."""
    clone_package = root / "course/ctxlab"
    package = clone_package if clone_package.is_dir() else bundle.PACKAGE
    paths = {f"ctxlab/{name}": package / name for name in bundle.package_files(package)}
    if clone_package.is_dir():
        paths |= bundle.bundled_files(root)
    files = {name: path.read_bytes() for name, path in sorted(paths.items())}

    installed = distribution("ctxlab")
    # pip skips a wheel of the version that it has, so a changed course needs a version of its own.
    content_hash = hashlib.sha256(b"".join(name.encode() + content for name, content in files.items())).hexdigest()
    version = f"{installed.version.partition('+')[0]}+h{content_hash[:7]}"
    metadata = re.sub(r"(?m)^Version: .*", f"Version: {version}", installed.read_text("METADATA") or "", count=1)
    info = f"ctxlab-{version}.dist-info"
    files[f"{info}/METADATA"] = metadata.encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    for name in ("entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")
    return f"ctxlab-{version}-py3-none-any.whl", zipped(files)


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        writer.writerow([name, f"sha256={digest}", len(content)])
    writer.writerow([own_name, "", ""])
    return text.getvalue().encode()
