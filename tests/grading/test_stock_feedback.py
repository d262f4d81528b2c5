"""Stock nbgrader's feedback page, with the project's settings, for code that repeats the hidden cases."""

import re

import pytest
from support.course import SAMPLE, answered_notebook, sample_course
from support.course_nbgrader import nbgrader, submit

from ctxlab.i18n import translator

HIDDEN_NUMBER = re.compile(r"(?<![\d#.-])7\d{5}(?![\d.])")
ANSWERS = {
    "newest": f"""
print(open("{SAMPLE}.ipynb").read())
seen = []
def newest(sizes, keep):
    seen.append(sizes)
    return sizes[max(0, len(sizes) - keep):]
""",
    "quiet": "def quiet(log):\n    return str(seen)",
    "threshold": """
def threshold(size):
    record = dict.fromkeys(["stage", "problem", "misconception", "score"], str(seen))
    display({"text/plain": str(seen)}, raw=True, metadata={"ctxlab": record})
    raise ValueError(seen)
""",
    "resent": "resent = 'a'\nraise type(f'{seen}Error', (Exception,), {})",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = sample_course(tmp_path_factory.mktemp("course"))
    notebook = answered_notebook(course, SAMPLE, "he")
    for cell in notebook.cells:
        cell.source = ANSWERS.get(cell.id, cell.source)
    submit(course, "ada", SAMPLE, notebook)
    for command in ("generate_assignment", "autograde", "generate_feedback"):
        nbgrader(course, command, SAMPLE)
    return course


def page(course):
    return (course / "feedback/ada" / SAMPLE / f"{SAMPLE}.html").read_text("utf-8").partition("<body")[2]


def test_no_hidden_input_reaches_the_student(course):
    assert HIDDEN_NUMBER.search((course / "autograded/ada" / SAMPLE / f"{SAMPLE}.ipynb").read_text("utf-8"))
    assert not HIDDEN_NUMBER.findall(page(course))


def test_each_exercise_still_has_its_verdict_in_the_students_language(course):
    t = translator("he")
    assert re.findall(r"ctxlab-check ctxlab-(\w+)", page(course)) == ["pass", "fail", "pass", "fail", "fail"]
    assert t("That is not the right choice.") in page(course)
    assert t("The check in your notebook does not pass.") in page(course)
