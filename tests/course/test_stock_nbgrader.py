"""Stock nbgrader's commands on every assignment, in one batch. The languages take turns."""

import shutil

import nbformat
import pytest
from support.course import ROOT, answered_notebook
from support.course_nbgrader import files_under, marks, nbgrader, submit

from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.i18n import LANGUAGES

SLUGS = [slug for slug in lesson_slugs(ROOT) if (ROOT / "course/lessons" / slug / "assignment.py").exists()]
pytestmark = pytest.mark.parametrize("slug", SLUGS)


def built_languages(slug):
    return [lang for lang in LANGUAGES if (ROOT / "exercises" / lang / slug).exists()]


@pytest.fixture(scope="module")
def course(request, tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    shutil.copy(ROOT / "nbgrader_config.py", course)
    selected = {item.callspec.params["slug"] for item in request.session.items if item.path == request.path}
    for turn, slug in enumerate(sorted(selected)):
        shutil.copytree(ROOT / "solutions" / slug, course / "solutions" / slug)
        langs = built_languages(slug)
        for offset, how in enumerate(("reference", "stub")):
            submit(course, how, slug, answered_notebook(ROOT, slug, langs[(turn + offset) % len(langs)], how))
    nbgrader(course, "generate_assignment", "*", content_of=ROOT)
    nbgrader(course, "autograde", "*", content_of=ROOT)
    nbgrader(course, "generate_feedback", "*", "--student", "stub", content_of=ROOT)
    return course


def test_the_reference_gets_full_marks_and_the_untouched_assignment_none(course, slug):
    points = load_lesson(ROOT, slug).points
    assert marks(course, "reference", slug)[:2] == (points, points)
    assert marks(course, "stub", slug) == (0, points, False)


def test_every_language_has_the_graded_cells_of_the_release(course, slug):
    def graded_cells(path):
        cells = nbformat.read(path, 4).cells
        return [(cell.id, cell.source, cell.metadata) for cell in cells if "nbgrader" in cell.metadata]

    release = graded_cells(course / "build/release" / slug / f"{slug}.ipynb")
    for lang in built_languages(slug):
        assert graded_cells(ROOT / "exercises" / lang / slug / f"{slug}.ipynb") == release


def test_nothing_secret_is_released_or_fed_back(course, slug):
    assert files_under(course / "build/release" / slug) == [f"{slug}.ipynb"]
    assert files_under(course / "autograded/stub" / slug) == [f"{slug}.ipynb"]
    assert files_under(course / "feedback/stub" / slug) == [f"{slug}.html"]
    for path in (course / "build/release" / slug / f"{slug}.ipynb", course / "feedback/stub" / slug / f"{slug}.html"):
        text = path.read_text("utf-8")
        assert "HIDDEN TESTS" not in text
        assert "BEGIN SOLUTION" not in text
