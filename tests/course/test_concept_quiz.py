"""The quiz cannot be passed by its form, and both sittings stay in the gradebook."""

import csv
import shutil
import subprocess
import sys
import tomllib
from collections import Counter

import nbformat
import pytest
from support.course import ROOT, answered_notebook
from support.course_nbgrader import marks

from ctxlab.authoring.loader import load_lesson
from ctxlab.authoring.texts import choice_options, lesson_texts
from ctxlab.i18n import LANGUAGES

SLUG = "00-concept-quiz"
KEY = tomllib.loads((ROOT / "solutions" / SLUG / "private/choices.toml").read_text("utf-8"))


def test_each_letter_is_right_equally_often():
    assert Counter(KEY.values()) == dict.fromkeys("abcd", 4)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_picking_by_length_does_little_better_than_chance(lang):
    texts = lesson_texts(load_lesson(ROOT, SLUG), lang)
    by_rank = [0.0] * 4
    for name, right in KEY.items():
        lengths = {letter: len(text) for letter, text in choice_options(texts[f"{name}.task"]).items()}
        ranks = [rank for rank, length in enumerate(sorted(lengths.values())) if length == lengths[right]]
        for rank in ranks:
            by_rank[rank] += 1 / len(ranks)
    assert max(by_rank) <= 6.5, by_rank


def test_two_sittings_are_kept_as_the_teacher_notes_say(tmp_path):
    shutil.copy(ROOT / "nbgrader_config.py", tmp_path)
    for name in (SLUG, "00-before"):
        shutil.copytree(ROOT / "solutions" / SLUG, tmp_path / "solutions" / name)
    (tmp_path / "class.csv").write_text("id,name\nada,Ada Lovelace\n")
    for name, how in (("00-before", "wrong"), (SLUG, "reference")):
        folder = tmp_path / how / "Ada Lovelace_17_assignsubmission_file"
        folder.mkdir(parents=True)
        nbformat.write(answered_notebook(ROOT, SLUG, "he", how), folder / f"{SLUG}.ipynb")
        download = shutil.make_archive(tmp_path / how, "zip", tmp_path / how)
        command = ["grade", name, download, "--roster", "class.csv", "--trust-submissions"]
        subprocess.run([sys.executable, "-m", "ctxlab", *command], cwd=tmp_path, check=True)
    for name, score in (("00-before", 0), (SLUG, 16)):
        assert marks(tmp_path, "ada", name)[:2] == (score, 16)
        with (tmp_path / "reports" / name / "grades.csv").open(encoding="utf-8-sig") as table:
            assert [row["status"] for row in csv.DictReader(table)] == ["graded"]
