"""What holds for every lesson of the course, without a kernel."""

import pytest
from support.course import ROOT

from ctxlab.authoring.build import build
from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.authoring.outputs import proven_exercises
from ctxlab.panels import names as panel_names

SLUGS = lesson_slugs(ROOT)
LESSONS = [slug for slug in SLUGS if (ROOT / "course/lessons" / slug / "lesson.py").exists()]


def test_the_committed_files_are_what_the_sources_give():
    """The build also proves each grader on the public seed, and each text answer in each language."""
    result = build(ROOT, check=True)
    assert not result.problems, "\n".join(result.problems)
    assert result.changed + result.removed == [], "Run: ctxlab build"


@pytest.mark.parametrize("slug", SLUGS)
def test_graders_hold_under_other_seeds(slug):
    lesson = load_lesson(ROOT, slug)
    spring = proven_exercises(lesson, "spring")
    draws = [spring, *(proven_exercises(lesson, seed, spring) for seed in ("summer", "autumn"))]
    for name, exercise in lesson.exercises.items():
        if exercise.graded and exercise.kind == "function":
            assert len({tuple(draw[name].hidden) for draw in draws}) > 1, f"the hidden cases of {name} ignore the seed"


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_is_complete(slug):
    lesson = load_lesson(ROOT, slug)
    graded = [exercise.kind for exercise in lesson.exercises.values() if exercise.graded]
    assert graded.count("function") + graded.count("text") >= 4
    assert "written" in graded
    assert {"prose", "code", "quiz", "exercise"} <= {cell.kind for cell in lesson.cells}


@pytest.mark.parametrize("slug", LESSONS)
def test_the_teacher_notes_cover_the_lesson(slug):
    lesson = load_lesson(ROOT, slug)
    notes = lesson.notes
    assert notes.stumbles
    assert notes.discussion
    assert sum(minutes for minutes, _ in notes.timing) == lesson.minutes
    assert {widget for objective in notes.objectives for widget in objective.widgets} <= set(panel_names())
    mapped = {name for objective in notes.objectives for name in objective.exercises}
    assert {name for name, exercise in lesson.exercises.items() if exercise.graded} <= mapped
