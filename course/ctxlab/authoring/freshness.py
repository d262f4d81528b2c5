"""A master is only right together with the package and the private seed's build that go with it."""

import filecmp
import json
from pathlib import Path

from ctxlab.authoring import seed
from ctxlab.errors import CourseError
from ctxlab.kit import bundle


def require_installed(root: Path) -> None:
    """Judges, points and the simulator come from the installed package, and masters from the clone at `root`."""
    package = root / "course" / "ctxlab"
    if not (package / "__init__.py").is_file() or package.resolve() == bundle.PACKAGE:
        return
    for name in bundle.package_files(package):
        installed = bundle.PACKAGE / name
        if not (installed.is_file() and filecmp.cmp(package / name, installed, shallow=False)):
            raise CourseError(
                f"The installed ctxlab is not this clone's: course/ctxlab/{name} differs, so marks and figures could "
                f"be wrong. In {root}, run: pip install -e ."
            )


def require_private_master(root: Path, slug: str) -> None:
    master = seed.masters_directory(root) / slug / f"{slug}.ipynb"
    if seed.private_seed(root) and master.is_file():
        about = json.loads(master.read_bytes())["metadata"].get("ctxlab")
        if about and about.get("public") != seed.public_fingerprint(root, slug):
            raise CourseError(f"{slug} has changed since its private cases were drawn. Run: ctxlab build")
