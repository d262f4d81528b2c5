"""Stock nbgrader with the project's settings, on a class that writes in every language and gets things wrong."""

import json
import re
import shutil
import socket
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from support.course import ROOT, SAMPLE, answered_notebook, course_env, sample_course
from support.course_kernel import failures, offline_kernel
from support.course_nbgrader import files_under, marks, nbgrader, submit

from ctxlab.authoring.build import build
from ctxlab.authoring.seed import set_private_seed
from ctxlab.i18n import LANGUAGES

# Only the sample's hidden cases hold such numbers.
HIDDEN_NUMBER = re.compile(r"(?<![\w#.-])7\d{5}(?![\w.])|case_7\d{5}")
LEAKY = {
    "newest": """
import logging, sys, warnings
seen = []
def newest(sizes, keep):
    seen.append(sizes)
    print(sizes); print(sizes, file=sys.stderr); display(sizes); logging.warning(sizes); warnings.warn(str(sizes))
    return sizes[max(0, len(sizes) - keep):]
""",
    "quiet": """
print(seen)
def quiet(log):
    print(seen)
    if "case_" in log:
        raise KeyError(log)
    return "\\n".join(line for line in log.splitlines() if "FAILED" in line)
""",
    "threshold": "def threshold(size):\n    return size > 80",
    "resent": "resent = 'a'",
    "why_lost": "<script>document.title = 'ran'</script>",
}


def git(course, *args):
    return subprocess.run(["git", *args], cwd=course, check=True, capture_output=True, text=True).stdout


def records(course, student):
    notebook = nbformat.read(course / "autograded" / student / SAMPLE / f"{SAMPLE}.ipynb", 4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    found = [output.metadata.ctxlab for output in outputs if "ctxlab" in output.get("metadata", {})]
    return {record.exercise.partition("/")[2]: record for record in found}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = sample_course(tmp_path_factory.mktemp("course"))
    shutil.copy(ROOT / ".gitignore", course)
    git(course, "init")
    git(course, "add", ".")
    set_private_seed(course, "this term")
    assert not build(course).problems
    for lang in LANGUAGES:
        submit(course, lang, SAMPLE, answered_notebook(course, SAMPLE, lang))
    submit(course, "untouched", SAMPLE, answered_notebook(course, SAMPLE, "ar", "stub"))
    submit(course, "wrong", SAMPLE, answered_notebook(course, SAMPLE, "he", "wrong"))
    leaky = answered_notebook(course, SAMPLE, "en")
    for cell in leaky.cells:
        cell.source = LEAKY.get(cell.id, cell.source)
    submit(course, "leaky", SAMPLE, leaky)
    broken = answered_notebook(course, SAMPLE, "en")
    broken.cells = [cell for cell in broken.cells if cell.id not in ("setup", "language", "quiet-test")]
    submit(course, "broken", SAMPLE, broken)
    for command in ("generate_assignment", "autograde", "generate_feedback"):
        nbgrader(course, command, SAMPLE)
    return course


@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_master_marks_every_language(course, lang):
    assert marks(course, lang, SAMPLE) == (12, 12, True)


def test_an_untouched_assignment_leaves_nothing_to_mark(course):
    assert marks(course, "untouched", SAMPLE) == (0, 12, False)


def test_misconceptions_are_recorded_and_told_in_the_students_language(course):
    found = {name: record.misconception for name, record in records(course, "wrong").items()}
    assert found == {
        "newest": "oldest",
        "quiet": "drops_failure",
        "focus": "everything",
        "threshold": "late",
        "resent": "a",
    }
    assert "שמרתם את הישנות ביותר" in (course / "feedback/wrong" / SAMPLE / f"{SAMPLE}.html").read_text("utf-8")


def test_noisy_right_code_keeps_its_marks_and_a_weak_policy_gets_a_part(course):
    scores = {name: record.score for name, record in records(course, "leaky").items()}
    assert scores == {"newest": 1, "quiet": 0, "focus": 1, "threshold": 0.5, "resent": 0}
    assert marks(course, "leaky", SAMPLE)[0] == 2 + 2 + 2


@pytest.mark.parametrize("student", ["leaky", "broken", "wrong", "untouched"])
def test_feedback_shows_no_hidden_case(course, student):
    assert HIDDEN_NUMBER.search((course / "autograded" / student / SAMPLE / f"{SAMPLE}.ipynb").read_text("utf-8"))
    assert files_under(course / "feedback" / student) == [f"{SAMPLE}/{SAMPLE}.html"]
    page = (course / "feedback" / student / SAMPLE / f"{SAMPLE}.html").read_text("utf-8")
    assert not HIDDEN_NUMBER.findall(page.partition("<body")[2])


def test_feedback_runs_and_loads_nothing(course, browser):
    with browser.new_page() as page:
        requests = []
        page.route("http*://**", lambda route: route.abort())
        page.on("request", lambda request: requests.append(request.url))
        page.goto((course / "feedback/leaky" / SAMPLE / f"{SAMPLE}.html").as_uri())
        assert page.title() == SAMPLE
        assert LEAKY["why_lost"] in page.inner_text("body")
        assert [address for address in requests if not address.startswith("file:")] == []


def test_the_release_is_the_english_assignment(course):
    release = nbformat.read(course / "build/release" / SAMPLE / f"{SAMPLE}.ipynb", 4)
    assert release.cells == nbformat.read(course / "exercises/en" / SAMPLE / f"{SAMPLE}.ipynb", 4).cells
    assert files_under(course / "build/release") == [f"{SAMPLE}/{SAMPLE}.ipynb"]


def test_grading_uses_the_private_cases_and_git_sees_no_change(course):
    def numbers(folder):
        return set(HIDDEN_NUMBER.findall((course / folder / SAMPLE / f"{SAMPLE}.ipynb").read_text("utf-8")))

    assert numbers("autograded/en") == numbers(".private/solutions")
    assert not numbers("autograded/en") & numbers("solutions")
    assert [line for line in git(course, "status", "--porcelain").splitlines() if not line.startswith("A  ")] == []


def test_the_sample_lesson_runs_and_the_network_guard_works(course, tmp_path):
    with offline_kernel(course_env(course)) as kernel, socket.create_server(("127.0.0.1", 0)) as own_server:
        notebook = kernel.run(nbformat.read(course / "course/he" / f"{SAMPLE}.ipynb", 4), tmp_path)
        assert failures(notebook) == []
        assert '"problem": "unfinished"' in json.dumps(notebook)
        calling = new_code_cell(f"import socket; socket.socket().connect({own_server.getsockname()})")
        with pytest.raises(AssertionError, match="network"):
            kernel.run(new_notebook(cells=[calling]), tmp_path)
