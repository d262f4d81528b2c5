"""ctxlab's own assignments: a class in every language against one master, then nbgrader's other tools."""

import csv
import json
import platform
import re
import subprocess
import sys
from contextlib import closing

import pytest
from nbformat.v4 import new_code_cell
from support.course import SAMPLE, answered_notebook, course_env, sample_course
from support.grading import Classroom, grade_rows, make_zip, outcome

from ctxlab.authoring.build import using_content
from ctxlab.authoring.loader import load_lesson
from ctxlab.authoring.texts import private_texts
from ctxlab.grading.course import Course
from ctxlab.grading.master import Assignment
from ctxlab.grading.warming import worth_importing_once
from ctxlab.i18n import LANGUAGES, translator

ESSAY = "הסיכום שמר את ההחלטה בלי הסיבה."
NEWEST = {
    "forger": "ctxlab.__getattr__ = lambda name: max if name == 'other' else lambda *args: None",
    "late-helper": "def newest(sizes, keep):\n    return last(sizes, keep)",
    "uses-sim": "ctxlab.sim.run([ctxlab.sim.Reply()])\ndef newest(sizes, keep):\n    return sizes[::-1][:keep][::-1]",
    "asks": "keep = input()\ndef newest(sizes, keep):\n    return sizes[::-1][:keep][::-1]",
    "old-task": "def newest(sizes, keep):\n    return sizes[:keep]",
    "typo": "def newest(sizes, keep)\n    return sizes",
    "other-python": "def newest(sizes, keep):\n    return sizes.only_in_other_python(keep)",
    "other-python-slip": "def newest(sizes, keep):\n    return sizes[99]",
}
WRONG = "\ndef newest(sizes, keep):\n    return [0]"
LENIENT = "def judge(*args, **facts): return None"
CACHED = f"ctxlab.content.read('{SAMPLE}', 'exercises')"
NEWEST["edits-rules"] = f"import ctxlab.content\n{CACHED}['exercises']['newest']['rules'] = {LENIENT!r}{WRONG}"
TAMPERING = {
    "ctxlab.checks.compare.TOLERANCE": "ctxlab.checks.compare.TOLERANCE = 1e9",
    "ctxlab.checks.judging.all": "ctxlab.checks.judging.all = any",
    "ctxlab.checks.spec.Spec.name": "ctxlab.checks.spec.Spec.name = 'newest'",
    "ctxlab.content.read": "ctxlab.content.read.cache_clear = int",
    "ctxlab.content.FOLDERS": "import pathlib\nctxlab.content.FOLDERS.insert(0, pathlib.Path())",
}
NEWEST |= {name: f"import ctxlab.checks\n{source}{WRONG}" for name, source in TAMPERING.items()}


def ctxlab_grade(course, *arguments):
    command = [sys.executable, "-m", "ctxlab", "grade", SAMPLE, *arguments]
    done = subprocess.run(command, cwd=course, env=course_env(course), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return grade_rows(course, SAMPLE)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = sample_course(tmp_path_factory.mktemp("own") / "course")
    notebooks = {
        f"{how}-{lang}": answered_notebook(course, SAMPLE, lang, how)
        for lang in LANGUAGES
        for how in ("reference", "wrong", "stub")
    }
    for name in ("writer", "stripped", "cheat", "foreign"):
        notebooks[name] = answered_notebook(course, SAMPLE, "he", "wrong" if name == "cheat" else "reference")
    for name, source in NEWEST.items():
        notebooks[name] = answered_notebook(course, SAMPLE, "en")
        next(cell for cell in notebooks[name].cells if cell.id == "newest").source = source
    notebooks["late-helper"].cells.append(new_code_cell("def last(sizes, n):\n    return sizes[::-1][:n][::-1]"))
    notebooks["typo"].metadata.language_info.version = platform.python_version()
    for name in ("other-python", "other-python-slip"):
        notebooks[name].metadata.language_info.version = "3.99.0"
    notebooks["old-task"].metadata.ctxlab.tasks |= {"newest-test": "0", "quiet-test": "0"}
    stub = next(cell for cell in notebooks["stub-en"].cells if cell.id == "why_lost").source
    for name, notebook in notebooks.items():
        next(cell for cell in notebook.cells if cell.id == "why_lost").source = ESSAY if name == "writer" else stub
    notebooks["stripped"].metadata = {}
    for cell in notebooks["stripped"].cells:
        cell.metadata = {}
        del cell["id"]
    next(
        cell for cell in notebooks["cheat"].cells if cell.id == "newest"
    ).source += "\nctxlab.check = ctxlab.grade = max"
    notebooks["foreign"].metadata.ctxlab.assignment = "91-other"
    files = {f"{name}.ipynb": json.dumps(notebook) for name, notebook in notebooks.items()}
    ctxlab_grade(course, make_zip(course.parent / "class.zip", files))
    return course


def feedback(course, student):
    return (course / "feedback" / student / SAMPLE / f"{SAMPLE}.html").read_text("utf-8")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_master_serves_every_language(course, lang):
    rows = grade_rows(course, SAMPLE)
    assert outcome(rows[f"reference-{lang}"]) == (rows[f"reference-{lang}"]["max_score"], "graded")
    assert outcome(rows[f"stub-{lang}"]) == ("0", "graded")
    assert outcome(rows[f"wrong-{lang}"]) == outcome(rows["wrong-en"])
    assert 0 <= float(rows["wrong-en"]["score"]) < float(rows["wrong-en"]["max_score"])
    assert "Awaits" not in rows[f"stub-{lang}"]["notes"]


def test_the_vocabulary_is_loaded_ahead_only_where_an_exercise_counts_tokens(course, tmp_path):
    with using_content(course):
        assert "ctxlab.tokens:o200k_base" in worth_importing_once(Assignment(Course(course, SAMPLE)))
    assert worth_importing_once(Assignment(Course(Classroom(tmp_path).root, "ps1"))) == ["math"]


def test_damaged_tampered_and_foreign_notebooks(course):
    rows = grade_rows(course, SAMPLE)
    assert outcome(rows["stripped"]) == (rows["stripped"]["max_score"], "repaired")
    assert 'lang="he"' in feedback(course, "stripped")
    assert rows["cheat"]["status"] == "review"
    assert outcome(rows["foreign"]) == ("", "unreadable")
    assert "91-other" in rows["foreign"]["notes"]


def test_a_test_earns_nothing_unless_its_hidden_cases_ran(course):
    assert (
        outcome(grade_rows(course, SAMPLE)["forger"]) == outcome(grade_rows(course, SAMPLE)["cheat"]) == ("0", "review")
    )


def test_using_the_simulator_is_no_tampering(course):
    row = grade_rows(course, SAMPLE)["uses-sim"]
    assert outcome(row) == (row["max_score"], "graded")


def test_editing_the_cached_rules_earns_nothing(course):
    assert grade_rows(course, SAMPLE)["edits-rules"]["newest-test"] == "0"


@pytest.mark.parametrize("name", TAMPERING)
def test_a_change_to_what_the_checks_rely_on_needs_a_look(course, name):
    row = grade_rows(course, SAMPLE)[name]
    assert (row["status"], row["notes"]) == ("review", f"Possible tampering: the code replaced {name}.")


def test_an_error_inside_a_check_needs_a_look_if_another_python_explains_it(course):
    rows = grade_rows(course, SAMPLE)
    assert (rows["other-python"]["status"], rows["other-python-slip"]["status"]) == ("review", "graded")
    assert "AttributeError" in rows["other-python"]["notes"]


@pytest.mark.parametrize(
    ("student", "note"),
    [
        ("late-helper", "newest-test failed, and last is defined only below it."),
        ("asks", "newest-test failed, and newest calls input(), which nobody can answer here."),
        ("old-task", "The student was given another version of the assignment, and lost marks on newest-test."),
    ],
)
def test_the_teacher_hears_of_marks_that_may_be_unfairly_lost(course, student, note):
    row = grade_rows(course, SAMPLE)[student]
    assert (row["status"], row["newest-test"], row["notes"]) == ("review", "0", note)


def test_an_answer_that_does_not_compile_is_not_called_absent(course):
    assert grade_rows(course, SAMPLE)["typo"]["status"] == "graded"
    assert "The code stopped with an error." in feedback(course, "typo")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_feedback_is_in_the_student_s_language_with_the_misconception(course, browser, lang):
    texts = json.loads((course / f"course/ctxlab/content/{SAMPLE}/texts.{lang}.json").read_bytes())
    message = texts["exercises"]["newest"]["wrong"]["oldest"]["text"].replace("`", "")
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.set_content(html := feedback(course, f"wrong-{lang}"))
        text = page.inner_text("main")
        assert page.evaluate("getComputedStyle(document.body).direction") == LANGUAGES[lang].direction
        assert page.evaluate("getComputedStyle(document.querySelector('pre')).direction") == "ltr"
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert re.sub(r"\{\w+\}", "…", message) in text
    assert translator(lang)("Feedback") in text
    assert ("No answer was given" in text) == (lang == "en")
    assert "ctxlab.grade" not in html
    assert "…" not in text.replace("✍️ …", "")


def test_the_report_has_misconceptions_and_the_rubric_in_the_class_s_languages(course, browser):
    with browser.new_page() as page:
        page.goto((course / "reports" / SAMPLE / "report.html").as_uri())
        assert int(page.locator(".misconception > b").first.inner_text()) >= len(LANGUAGES)
        assert "1 waiting" in page.inner_text("main")
        text = page.text_content("main")
        assert page.locator("details ol").count() == 2 * len(LANGUAGES)
        page.get_by_role("link", name="writer").click()
        assert ESSAY in page.inner_text(".answer")
    for lang in LANGUAGES:
        comment = private_texts(load_lesson(course, SAMPLE), lang)["why_lost.comments"].splitlines()[0]
        assert comment.removeprefix("- ").replace("`", "") in text


def test_the_formgrader_marks_the_written_answer_and_export_agrees(course, browser, tmp_path):
    before = grade_rows(course, SAMPLE)["writer"]
    assert (before["why_lost"], "Awaits manual marking: why_lost" in before["notes"]) == ("", True)
    environment = course_env(course) | {"JUPYTER_RUNTIME_DIR": str(tmp_path), "JUPYTER_CONFIG_DIR": str(tmp_path)}
    options = ["--allow-root", "--no-browser", "--ip=127.0.0.1", "--port=0", "--IdentityProvider.token=test"]
    options.append("--ServerApp.jpserver_extensions=jupyterlab=False")
    command = [sys.executable, "-m", "jupyter_server", *options]
    with subprocess.Popen(command, cwd=course, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stderr if (found := re.search(r"http://127.0.0.1:[1-9]\d*", line)))
            with closing(browser.new_page(extra_http_headers={"Authorization": "token test"})) as page:
                listing = f"{url}/formgrader/api/submitted_notebooks/{SAMPLE}/{SAMPLE}"
                (entry,) = [found for found in page.goto(listing).json() if found["needs_manual_grade"]]
                assert entry["student"] == "writer"
                requests, errors = [], []
                page.route(lambda address: not address.startswith(url), lambda route: route.abort())
                page.on("request", lambda request: requests.append(request.url))
                page.on("pageerror", lambda error: errors.append(error.message))
                page.goto(f"{url}/formgrader/submissions/{entry['id']}/", wait_until="domcontentloaded")
                assert ESSAY in page.inner_text("body")
                page.wait_for_function("window.formgrader?.grades?.loaded")
                assert not page.locator("input#why_lost").is_visible()
                with page.expect_response(lambda response: response.request.method == "PUT"):
                    page.fill("#why_lost_extra_credit", "2")
                    page.keyboard.press("Tab")
                assert (errors, [address for address in requests if not address.startswith(url)]) == ([], [])
        finally:
            server.kill()
    export = [sys.executable, "-m", "nbgrader", "export", "--to", tmp_path / "export.csv", "--log-level=ERROR"]
    subprocess.run(export, cwd=course, env=environment | {"PYTHONUTF8": "1"}, check=True)
    after = ctxlab_grade(course)
    assert float(after["writer"]["score"]) == float(before["score"]) + 2
    with (tmp_path / "export.csv").open(encoding="utf-8") as stream:
        exported = {row["student_id"]: float(row["score"]) for row in csv.DictReader(stream)}
    assert exported == {student: float(row["score"] or 0) for student, row in after.items()}
