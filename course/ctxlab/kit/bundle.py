"""Where the course's files are, and which of them students get.

The wheel's build hook runs this file on its own, so it imports nothing from the package.
"""

import tomllib
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
BUNDLE = "bundled"


def is_from_wheel() -> bool:
    return (PACKAGE / BUNDLE).is_dir()


def course_root() -> Path:
    """The folder that holds `course/` and `exercises/`: inside an installed wheel, or else the clone."""
    return PACKAGE / BUNDLE if is_from_wheel() else PACKAGE.parents[1]


def lessons(root: Path, lang: str) -> list[Path]:
    return sorted((root / "course" / lang).glob("[0-9][0-9]-*.ipynb"))


def assignments(root: Path, lang: str) -> list[Path]:
    """Only the notebook that is named after its folder, so that a stray copy is never handed out."""
    return sorted(path for path in (root / "exercises" / lang).glob("*/*.ipynb") if path.stem == path.parent.name)


def notebooks(root: Path, lang: str) -> dict[str, Path]:
    """A language's lessons and assignments, by their path from the top of the course."""
    return {path.relative_to(root).as_posix(): path for path in (*lessons(root, lang), *assignments(root, lang))}


def package_files(package: Path) -> list[str]:
    """By their path within it."""
    names = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return [name.as_posix() for name in names if not any(part.startswith((".", "__pycache__")) for part in name.parts)]


def bundled_files(clone: Path) -> dict[str, Path]:
    """What a wheel holds besides the package, by its path in the wheel."""
    files = {"course/glossary.csv": clone / "course/glossary.csv"}
    for lang in tomllib.loads((clone / "course/ctxlab/i18n/languages.toml").read_text("utf-8-sig")):
        files |= notebooks(clone, lang)
    return {f"ctxlab/{BUNDLE}/{name}": path for name, path in files.items()}
