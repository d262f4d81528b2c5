"""Stock nbgrader, run as an instructor runs it."""

import subprocess
import sys

import nbformat
from nbgrader.api import Gradebook
from support.course import course_env


def nbgrader(course, *args, content_of=None):
    """With an empty PATH, as under pipx, where `alembic` cannot be found."""
    env = course_env(content_of or course) | {"PATH": ""}
    done = subprocess.run(
        [sys.executable, "-m", "nbgrader", *args], cwd=course, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


def submit(course, student, slug, notebook):
    path = course / "submitted" / student / slug / f"{slug}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def marks(course, student, slug):
    """The score, the maximum, and whether something waits for a teacher."""
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}", "ctxlab") as gradebook:
        submission = gradebook.find_submission(slug, student)
        return submission.score, submission.max_score, submission.needs_manual_grade


def files_under(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
