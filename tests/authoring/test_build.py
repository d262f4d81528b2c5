"""`ctxlab build` on a copy of the sample course, with one thing changed at a time."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support.course import SAMPLE, sample_course, sample_sources

from ctxlab.cli import main

LESSON, PRIVATE = f"course/lessons/{SAMPLE}", f"solutions/{SAMPLE}/private"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return sample_course(tmp_path_factory.mktemp("built"))


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


@pytest.fixture
def build(course, capsys):
    def run(*args):
        status = main(["build", "--course", str(course), *args])
        errors = capsys.readouterr().err
        assert bool(status) == bool(errors)
        return errors

    return run


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def snapshot(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_another_process_gives_the_same_bytes(built, tmp_path):
    env = os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C"}
    subprocess.run([sys.executable, "-m", "ctxlab", "build"], cwd=sample_sources(tmp_path), env=env, check=True)
    assert snapshot(tmp_path) == snapshot(built)


def test_sources_saved_on_windows_give_the_same_notebooks(course, build):
    for path in [*(course / LESSON).rglob("*.*"), *(course / PRIVATE).glob("*.*")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert build("--check") == ""


def test_check_names_what_is_out_of_date_and_writes_nothing(course, build):
    edit(course / LESSON / "figures.py", "200_000", "1_000_000")
    before = snapshot(course)
    assert f"course/he/{SAMPLE}.ipynb is out of date" in build("--check")
    assert snapshot(course) == before
    untouched = (course / "exercises/he" / SAMPLE / f"{SAMPLE}.ipynb").stat().st_ino
    assert build() == ""
    assert "1M" in (course / "course/he" / f"{SAMPLE}.ipynb").read_text("utf-8")
    assert (course / "exercises/he" / SAMPLE / f"{SAMPLE}.ipynb").stat().st_ino == untouched


def test_a_changed_english_block_fails_by_name_until_it_is_stamped(course, build):
    edit(course / LESSON / "en.md", "and this request takes", "and this\nrequest takes")
    assert build("--check") == ""
    edit(course / LESSON / "en.md", "early", "soon")
    assert "he.md: the block 'story' is outdated" in build()
    assert build("--stamp", "he") == ""
    errors = build()
    assert "he.md" not in errors
    assert "ar.md: the block 'story' is outdated" in errors


def test_english_can_stand_in_for_what_is_not_translated(course, build):
    edit(course / LESSON / "en.md", "<!-- ending", "<!-- aside -->\nOnly in English.\n\n<!-- ending")
    edit(course / LESSON / "lesson.py", "# %% prose ending", "# %% prose aside\n# %% prose ending")
    (course / PRIVATE / "ar.md").unlink()
    assert "the block 'aside' is missing" in build("--stamp", "all")
    assert build("--stamp", "all", "--copy-english") == ""
    hebrew = (course / f"course/he/{SAMPLE}.ipynb").read_text("utf-8")
    assert "Only in English." in hebrew
    assert "הקלט" in hebrew


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (f"{LESSON}/he.md", "<!-- ending", "<!-- end", "the block 'ending' is missing"),
        (f"{LESSON}/he.md", "<!-- ending", "<!-- end", "the block 'end' is not in the English"),
        (f"{LESSON}/he.md", "<!-- ending", "<!-- story", "'story' is already on line"),
        (f"{LESSON}/he.md", "`src/auth.py`", "`auth.py`", "'story' lacks `src/auth.py`"),
        (f"{LESSON}/he.md", "{{low}}", "$3", "'story' lacks {{low}}"),
        (f"{LESSON}/he.md", "{used}", "{size}", "'focus.wrong.everything' has {size}"),
        (f"{LESSON}/he.md", "הקלט", "\u200fהקלט", "direction mark U+200F"),
        (f"{LESSON}/he.md", "- [ ]", "- [x]", "not marked as the English"),
        (f"{LESSON}/he.md", "טוקנים", "טוקנס", "the block 'story'"),
        (f"{LESSON}/en.md", "  A summary has a budget.\n", "", "each explained"),
        (f"{LESSON}/en.md", "{{low}}", "{{lowest}}", "no figure 'lowest'"),
        (f"{LESSON}/en.md", "\n2. Use `max`.", "", "two or more items"),
        (f"{LESSON}/en.md", "newest.wrong.oldest", "newest.wrong.first", "write the block 'newest.wrong.oldest'"),
        (f"{LESSON}/figures.py", "t.money(3)", "1 / 3", "format 'low'"),
        (f"{LESSON}/figures.py", "t.money(3)", "1 / 0", "figures.py:8: ZeroDivisionError"),
        (f"{LESSON}/lesson.py", "# %% prose ending", "", "nothing uses the block 'ending'"),
        (f"{LESSON}/lesson.py", "# %%\n", "", "put a '# %%' line"),
        (f"{LESSON}/lesson.py", "prose story", "text story", "lesson.py:1: write"),
        (f"{LESSON}/lesson.toml", '"newest"', '"latest"', "no exercise called latest"),
        (f"{LESSON}/exercises/newest.py", "([4], 3)", "[4]", "a tuple of arguments"),
        (f"{LESSON}/exercises/newest.py", "raise NotImplementedError", "return []", "the untouched stub"),
        (f"{PRIVATE}/newest.py", "<= keep", "< keep", "the alternative does not pass"),
        (f"{PRIVATE}/newest.py", "sizes[:keep]", "sizes[-keep:] if keep else []", "'oldest' passes"),
        (f"{PRIVATE}/newest.py", "sizes[:keep]", "sizes[-keep:]", "does not get its own message"),
        (f"{PRIVATE}/newest.py", "rng.sample(range(700_000, 800_000), 5), keep", "[5, 6], 0", "from a table"),
        (f"{PRIVATE}/he.md", "המובייל", "הלקוח", "the answer in he does not pass"),
        (f"{PRIVATE}/choices.toml", '"b"', '"c"', "one of the letters a, b"),
    ],
)
def test_a_fault_is_named(course, build, path, old, new, message):
    edit(course / path, old, new)
    assert message in build("--lang", "he")


def test_a_broken_lesson_blocks_no_other_and_loses_no_file(course, build):
    other = course / "course/lessons/91-other"
    other.mkdir()
    (other / "lesson.toml").write_text("minutes = ")
    assert build("--lesson", "90") == ""
    (course / LESSON / "ar.md").unlink()
    before = snapshot(course)
    assert build("--lesson", SAMPLE, "--lang", "he") == ""
    assert "ar.md is missing" in build()
    assert snapshot(course) == before


def test_one_fault_that_fails_several_lessons_loses_no_file(course, build, monkeypatch):
    for folder in ("course/lessons", "solutions"):
        shutil.copytree(course / folder / SAMPLE, course / folder / "91-twin", ignore=lambda *_: [f"{SAMPLE}.ipynb"])
    assert build() == ""
    before = snapshot(course)
    (course / "course/glossary.csv").write_text("no headings")
    monkeypatch.setattr("ctxlab.authoring.glossary.course_root", lambda: course)
    assert build().count("needs a header row") == 1
    assert before.items() <= snapshot(course).items()


@pytest.mark.parametrize("command", [["build", "--private-seed"], ["messages"]])
def test_without_opencc_a_command_stops_with_one_line(course, command, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "opencc", None)
    monkeypatch.chdir(course)
    before = snapshot(course)
    assert main(command) == 1
    (line,) = "".join(capsys.readouterr()).splitlines()
    assert 'pip install -e ".[author]"' in line
    assert snapshot(course) == before


def test_a_scenario_with_no_source_is_removed(root, course, build):
    (course / "course/messages").mkdir()
    unused = shutil.ignore_patterns("auth-*", "giant-*", "lo*-*", "rejected-*", "thrashing")
    shutil.copy(root / "course/glossary.csv", course / "course")
    scenarios = shutil.copytree(root / "course/scenarios", course / "course/scenarios", ignore=unused)
    build()
    (scenarios / "hand-edit").rename(scenarios / "renamed")
    build()
    assert [path.name for path in course.glob("course/ctxlab/sim/data/scenarios/he/*")] == ["renamed.json"]


def test_files_with_no_source_are_removed_and_other_notebooks_kept(course, build):
    own = course / "course/en/77-mine.ipynb"
    own.write_text("{}")
    shutil.rmtree(course / LESSON)
    assert f"exercises/ar/{SAMPLE}/{SAMPLE}.ipynb has no source" in build("--check")
    assert build() == ""
    assert list(course.rglob("*.ipynb")) == [own]


def test_a_private_seed_changes_no_tracked_file(course, build):
    before = snapshot(course)
    assert build("--private-seed") == ""
    after = snapshot(course)
    assert {path: data for path, data in after.items() if path.parts[0] != ".private"} == before
    master = f"solutions/{SAMPLE}/{SAMPLE}.ipynb"
    assert (course / ".private" / master).read_bytes() != (course / master).read_bytes()
    assert build("--private-seed") == ""
    assert snapshot(course) == after


def test_nothing_private_is_compiled_for_students(built):
    public = [*built.glob("course/**/*.json"), *built.glob("course/*/*.ipynb"), *built.glob("exercises/**/*.ipynb")]
    text = "".join(path.read_text("utf-8") for path in public)
    for secret in ("len(sizes) - keep", "case_7", "the mobile client", "Names the budget", "size > 80"):
        assert secret not in text
    compiled = json.loads((built / "course/ctxlab/content" / SAMPLE / "exercises.json").read_bytes())
    assert compiled["exercises"]["resent"]["cases"] == []


def test_an_assignment_can_stand_alone(course, build):
    quiz, private = course / "course/lessons/00-quiz", course / "solutions/00-quiz/private"
    quiz.mkdir()
    private.mkdir(parents=True)
    (quiz / "lesson.toml").write_text("minutes = 5")
    (quiz / "assignment.py").write_text("# %% choice q1")
    (quiz / "en.md").write_text("<!-- title -->\nQuiz\n<!-- summary -->\nShort.\n<!-- q1.task -->\nOne\n\n- Yes\n- No")
    (private / "choices.toml").write_text('q1 = "a"')
    assert build("--lesson", "0", "--lang", "en") == ""
    made = sorted(path.relative_to(course).parts[0] for path in course.rglob("00-quiz.ipynb"))
    assert made == ["exercises", "solutions"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--lesson", "12"], f"The lessons are: {SAMPLE}"),
        (["--lang", "fr"], "Choose one of"),
        (["--stamp", "zh-Hans"], "Only translations"),
        (["--check", "--stamp", "he"], "writes nothing"),
        (["--private-seed", "--lesson", "90"], "the whole course"),
        (["--course", "/"], "not in a clone"),
    ],
)
def test_a_bad_option_says_what_to_change(build, args, message):
    assert message in build(*args)
