"""Every committed notebook, in every language, in a real kernel with no network."""

import os
import re

import nbformat
import pytest
from nbgrader.utils import determine_grade
from support.course import ROOT, answered_notebook, master_path
from support.course_kernel import failures, offline_kernel

from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.i18n import LANGUAGES


def having(source):
    slugs = [slug for slug in lesson_slugs(ROOT) if (ROOT / "course/lessons" / slug / source).exists()]
    return pytest.mark.parametrize("slug", slugs)


in_every_language = pytest.mark.parametrize("lang", LANGUAGES, ids="lang_{}".format)


@pytest.fixture(scope="module")
def kernel():
    with offline_kernel(dict(os.environ)) as kernel:
        yield kernel


def code_of(notebook):
    return [(cell.id, cell.source) for cell in notebook.cells if cell.cell_type == "code" and cell.id != "language"]


def broken_links(path):
    text = "\n".join(cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "markdown")
    return [link for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text) if not (path.parent / link).exists()]


@in_every_language
@having("lesson.py")
def test_a_lesson_runs_with_its_exercise_unsolved(kernel, tmp_path, slug, lang):
    lesson = load_lesson(ROOT, slug)
    notebook = nbformat.read(lesson.notebook_path(lang), 4)
    nbformat.validate(notebook)
    assert code_of(notebook) == code_of(nbformat.read(lesson.notebook_path("en"), 4))
    assert failures(kernel.run(notebook, tmp_path)) == []


@in_every_language
@having("assignment.py")
@pytest.mark.parametrize(("how", "share"), [("reference", 1), ("stub", 0)])
def test_an_assignment_earns_its_marks(kernel, tmp_path, slug, lang, how, share):
    """The master's tests are put in and counted as nbgrader does it; test_stock_nbgrader runs the commands."""
    lesson = load_lesson(ROOT, slug)
    master = {cell.id: cell for cell in nbformat.read(master_path(lesson), 4).cells}
    notebook = answered_notebook(ROOT, slug, lang, how)
    tests = [cell for cell in notebook.cells if cell.id.endswith("-test")]
    for cell in tests:
        cell.source = master[cell.id].source
    kernel.run(notebook, tmp_path)
    assert sum(determine_grade(cell)[0] for cell in tests) == share * lesson.points, failures(notebook)
    if how == "reference":
        assert failures(notebook) == []


@pytest.mark.parametrize("slug", lesson_slugs(ROOT))
def test_links_lead_somewhere(slug):
    paths = [*ROOT.glob(f"course/*/{slug}.ipynb"), *ROOT.glob(f"exercises/*/{slug}/*.ipynb")]
    assert paths
    assert {str(path): broken for path in paths if (broken := broken_links(path))} == {}
