import copy

import nbformat
import pytest
from support.course import SAMPLE, answered_notebook

from ctxlab.cli import main
from ctxlab.grading.limits import NOTEBOOK_BYTES
from ctxlab.i18n import translator
from ctxlab.kit import assignment, structure

pytestmark = pytest.mark.usefixtures("on_sample")


@pytest.fixture
def solved(sample):
    return answered_notebook(sample, SAMPLE, "en")


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "work (1).ipynb"
        content = content if isinstance(content, bytes) else nbformat.writes(content).encode()
        path.write_bytes(content)
        status = main(["check", str(path), *options])
        assert path.read_bytes() == content
        assert list(tmp_path.iterdir()) == [path]
        return status, "".join(capsys.readouterr())

    return run


def cell(notebook, name):
    return next(cell for cell in notebook.cells if cell.id == name)


def test_a_solved_notebook_passes_in_its_language_with_a_bom_and_crlf(sample, check):
    text = nbformat.writes(answered_notebook(sample, SAMPLE, "ar"))
    status, report = check(("\ufeff" + text.replace("\n", "\r\n")).encode())
    assert (status, report.count("✓"), report.count("✗")) == (0, 5, 0), report
    assert "الواجب جاهز للتسليم" in report
    assert "`why_lost`" not in report


def test_an_untouched_notebook_fails_every_exercise(sample, check):
    status, report = check(answered_notebook(sample, SAMPLE, "en", "stub"))
    assert (status, report.count("does not pass yet"), report.count("✓")) == (1, 5, 0), report
    assert "`why_lost` is still empty" in report


def test_a_wrong_answer_is_explained_even_if_its_check_was_emptied(sample, solved, check):
    cell(solved, "newest").source = cell(answered_notebook(sample, SAMPLE, "en", "wrong"), "newest").source
    cell(solved, "newest-test").source = "pass"
    solved.cells.append(nbformat.v4.new_code_cell("open('stray', 'w'); raise ValueError('\\x1b[2Jmine')"))
    status, report = check(solved)
    assert status == 1
    assert "✗ `newest` does not pass yet.\n    " in report
    assert "(`newest-test`) differs from the original" in report
    assert "ValueError: [2Jmine" in report


def test_a_loop_or_a_crash_costs_only_its_own_cell(solved, check):
    cell(solved, "newest").source = "def newest(*args):\n    while True: pass"
    solved.cells.insert(1, nbformat.v4.new_code_cell("import os; os._exit(1)"))
    solved.cells.insert(2, nbformat.v4.new_code_cell("exit()"))
    status, report = check(solved, "--timeout", "4")
    assert (status, report.count("✓")) == (1, 4), report
    assert "Cell 2 did not finish.\n    Python stopped" in report
    assert "Cell 3 did not finish.\n    Python stopped" in report
    assert "`newest` does not pass yet.\n    It was stopped at the time limit (4 s)" in report


def test_a_check_inside_the_notebook_does_not_start_another(solved, check):
    again = "subprocess.check_call([sys.executable, '-m', 'ctxlab', 'check', 'would-fail-if-read.ipynb'])"
    solved.cells.append(nbformat.v4.new_code_cell(f"import subprocess, sys; {again}"))
    status, report = check(solved)
    assert status == 0
    assert "error" not in report


def test_a_kernel_that_cannot_start_is_not_blamed_on_a_cell(solved, check, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "no Python starts with this")
    assert check(solved) == (1, "ctxlab: Python's kernel did not start. Run: pip install --force-reinstall ipykernel\n")


def duplicate(notebook):
    notebook.cells.append(copy.deepcopy(cell(notebook, "quiet")))
    notebook.cells[-1].id = "pasted"


def to_raw(notebook):
    answer = cell(notebook, "quiet")
    answer.cell_type = "raw"
    del answer["outputs"], answer["execution_count"]


def strip_metadata(notebook):
    for part in (notebook, *notebook.cells):
        part.metadata.clear()


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda notebook: notebook.cells.remove(cell(notebook, "quiet-test")), "`quiet-test` is missing"),
        (lambda notebook: notebook.cells.remove(cell(notebook, "quiet")), "`quiet` is missing"),
        (lambda notebook: notebook.cells.reverse(), "not in their original order"),
        (duplicate, "are both `quiet`"),
        (to_raw, "Change it back to `Code`"),
        (strip_metadata, "lost the hidden labels"),
    ],
)
def test_damage_is_named(sample, solved, tmp_path, damage, fault):
    damage(solved)
    nbformat.write(solved, tmp_path / "a.ipynb")
    notebook = assignment.read_notebook(tmp_path / "a.ipynb")
    original = assignment.find_original(sample, notebook)
    (found,) = structure.faults(notebook, original, translator("en"))
    assert fault in found
    assert sum(cell.is_check for cell in structure.cells_to_run(notebook, original)) == 5


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty, cut short or not a notebook"),
        (b'{\n "cells": [{"cell_type": "co', "empty, cut short or not a notebook"),
        (b"<!doctype html>", "not a notebook"),
        (b"PK\x03\x04\xff\xfe", "not a notebook"),
        (b'{"cells": 1}', "not a notebook"),
        (b'{"cells": []}', "not one of the installed course's assignments"),
        (b'{"cells": [], "metadata": {"ctxlab": {"assignment": "99-other"}}}', "not one of"),
    ],
)
def test_other_files_get_a_message(check, content, message):
    status, report = check(content)
    assert status == 1
    assert message in report


def test_a_lesson_a_missing_file_and_a_huge_one(sample, tmp_path, capsys):
    main(["start", "--lang", "he", "--dir", str(tmp_path), "--no-open"])
    with (tmp_path / "huge.ipynb").open("wb") as huge:
        huge.truncate(NOTEBOOK_BYTES + 1)
    messages = {f"course/he/{SAMPLE}.ipynb": "זהו שיעור", "none.ipynb": "לא נמצא", "huge.ipynb": "גדול מדי"}
    messages[".ctxlab/copied.json"] = "אינו מחברת. ציינו"
    for name, message in messages.items():
        assert main(["check", str(tmp_path / name)]) == 1
        assert message in capsys.readouterr().err
