"""How long `ctxlab build` takes on the whole course, as a whole process."""

import subprocess
import sys
import time
from pathlib import Path

from ctxlab.authoring.loader import lesson_slugs
from ctxlab.i18n import LANGUAGES

ROOT = Path(__file__).parents[2]


def seconds(*options: str) -> str:
    # --check computes every file and proves every grader as a build does, and leaves the checkout alone.
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "ctxlab", "build", "--check", *options], cwd=ROOT, check=True, capture_output=True
    )
    return f"{time.perf_counter() - start:.1f} s"


def run(quick: bool) -> list[tuple[str, str, str]]:
    slugs = lesson_slugs(ROOT)
    rows = [("Build one lesson in one language", seconds("--lesson", slugs[-1], "--lang", "en"), "")]
    if not quick:
        rows.append((f"Build {len(slugs)} assignments in {len(LANGUAGES)} languages", seconds(), "under 30 s"))
    return rows
