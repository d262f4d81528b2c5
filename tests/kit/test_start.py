import shutil

import nbformat
import pytest

from ctxlab.cli import main
from ctxlab.i18n import translator
from ctxlab.kit.workspace import copy_course

LESSON = "course/he/90-sample.ipynb"
ASSIGNMENT = "exercises/he/90-sample/90-sample.ipynb"


@pytest.fixture
def release(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "release")


@pytest.fixture
def folder(release, tmp_path):
    copy_course(release, "he", tmp_path / "mine")
    return tmp_path / "mine"


def edit(path, text):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(text))
    nbformat.write(notebook, path)
    return path.read_bytes()


def test_one_language_is_copied_with_its_paths_and_remembered(on_sample, sample, tmp_path, capsys):
    assert main(["start", "--lang", "HE", "--dir", str(tmp_path), "--no-open"]) == 0
    assert main(["start", "--dir", str(tmp_path), "--no-open"]) == 0
    copied = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in tmp_path.rglob("*.ipynb")}
    assert copied == {name: (sample / name).read_bytes() for name in (LESSON, ASSIGNMENT)}
    assert capsys.readouterr().out.count("העותק שלכם") == 2


def test_an_upgrade_refreshes_untouched_files_and_keeps_work(release, folder):
    work = edit(folder / ASSIGNMENT, "my answer")
    opened = nbformat.read(folder / LESSON, as_version=4)
    opened.metadata.language_info = {"name": "python", "version": "3.14"}
    nbformat.write(opened, folder / LESSON)
    assert copy_course(release, "he", folder).outdated == []

    new_lesson, new_assignment = edit(release / LESSON, "new"), edit(release / ASSIGNMENT, "new")
    copy = copy_course(release, "he", folder)
    assert ((folder / LESSON).read_bytes(), (folder / ASSIGNMENT).read_bytes()) == (new_lesson, work)
    report = "\n".join(copy.report(translator("en")))
    assert "updated to this release: 1" in report
    assert "kept as they are: 1" in report
    assert report.endswith(f"again:\n  {ASSIGNMENT}")

    renamed = (folder / ASSIGNMENT).rename(folder / "old.ipynb")
    assert copy_course(release, "he", folder).added == [ASSIGNMENT]
    assert ((folder / ASSIGNMENT).read_bytes(), renamed.read_bytes()) == (new_assignment, work)


@pytest.mark.parametrize("record", ["", "[]", '{"format": 1}', '{"format": 2, "language": "he", "files": 3}'])
def test_without_a_usable_record_nothing_is_replaced(release, folder, record):
    (folder / ".ctxlab/copied.json").write_text(record)
    (folder / ASSIGNMENT).write_text("half a notebook")
    lesson = (folder / LESSON).read_bytes()
    edit(release / LESSON, "new")
    assert copy_course(release, "he", folder).kept == [LESSON, ASSIGNMENT]
    assert ((folder / LESSON).read_bytes(), (folder / ASSIGNMENT).read_text()) == (lesson, "half a notebook")


def test_bad_arguments_say_what_to_change(on_sample, tmp_path, capsys):
    assert main(["start", "--lang", "klingon", "--dir", str(tmp_path / "new"), "--no-open"]) == 1
    assert "Choose one of: en, he" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
    (tmp_path / "file").touch()
    assert main(["start", "--lang", "zh-Hant", "--dir", str(tmp_path / "file"), "--no-open"]) == 1
    assert "請用 `--dir`" in capsys.readouterr().err
