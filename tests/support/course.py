"""A small built course to test against, and answered notebooks for any assignment."""

import os
import shutil
from pathlib import Path

import nbformat

from ctxlab.authoring.answers import load_answers
from ctxlab.authoring.build import build, using_content
from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.authoring.outputs import content_folder

ROOT = Path(__file__).parents[2]
SAMPLE = "90-sample"


def load_lessons(root):
    return [load_lesson(root, slug) for slug in lesson_slugs(root)]


def master_path(lesson):
    return lesson.root / "solutions" / lesson.slug / f"{lesson.slug}.ipynb"


def sample_sources(folder):
    shutil.copytree(ROOT / "tests/authoring/sample", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "nbgrader_config.py", folder)
    return folder


def sample_course(folder):
    result = build(sample_sources(folder))
    assert not result.problems, "\n".join(result.problems)
    return folder


def course_env(root):
    """For a process that is to find the exercises of the course at `root`."""
    return {**os.environ, "CTXLAB_CONTENT": str(content_folder(root))}


def answered_notebook(root, slug, lang, how="reference"):
    """The student's notebook with `how` filled in: "reference", "alternative", "wrong" (the first known) or "stub"."""
    lesson = load_lesson(root, slug)
    notebook = nbformat.read(lesson.assignment_path(lang), as_version=4)
    with using_content(root):
        for cell in notebook.cells:
            if cell.id in lesson.exercises and how != "stub":
                answers = load_answers(lesson, lesson.exercises[cell.id], lang)
                cell.source = next(iter(answers.wrong.values()), "?") if how == "wrong" else getattr(answers, how)
    return notebook
