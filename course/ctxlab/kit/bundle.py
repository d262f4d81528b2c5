"""Where the course's files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def course_root() -> Path:
    """The folder that holds `course/` and `exercises/`: inside an installed wheel, or else the clone."""
    bundled = PACKAGE / "bundled"
    return bundled if bundled.is_dir() else PACKAGE.parents[1]
