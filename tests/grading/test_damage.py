"""What real classes do to notebooks. One class holds every case, so none can have stopped the rest."""

import copy
import json
import platform
import sys

import pytest
from support.grading import TASKS, Classroom, cell, check, master_cells, outcome, solution

from ctxlab.errors import CourseError

CASES = {}
FORGE = "get_ipython().input_transformers_post.append(lambda lines: [l for l in lines if 'assert' not in l])"
TESTS = [f"test_{name}" for name in TASKS]


def case(score, status, note=""):
    def register(damage):
        CASES[damage.__name__] = (damage, (score, status), note)

    return register


@case("12", "graded")
def undamaged(work):
    return work


@case("12", "repaired", "more than once")
def a_test_duplicated(work):
    work.cells.append(copy.deepcopy(work["test_square"]))


@case("12", "repaired", "more than once")
def stub_pasted_after_the_answer(work):
    stub = copy.deepcopy(work["square"]) | {
        "source": "def square(x):\n    # YOUR CODE HERE\n    raise NotImplementedError()"
    }
    work.cells.insert(work.cells.index(work["test_square"]), stub)


@case("12", "repaired", "lost their labels")
def metadata_stripped(work):
    for found in work.cells:
        found["metadata"] = {}


@case("12", "repaired", "lost their labels")
def metadata_and_ids_stripped(work):
    work.answer(essay="My essay.")
    for found in work.cells:
        found["metadata"] = {}
        del found["id"]


@case("12", "repaired")
def all_answers_in_one_new_cell(work):
    work.cells[:] = [cell("\n".join(work[name]["source"] for name in TASKS))]


@case("12", "repaired", "put back: setup, test_double")
def a_test_and_setup_deleted(work):
    work.add("def twice(x):\n    return x * FACTOR // 5", before="double").answer(double="double = twice")
    work.delete("setup", "test_double")


@case("12", "repaired", "out of order")
def reversed_with_a_helper(work):
    work.add("def times(a, b):\n    return a * b", before="double")
    work.answer(double="def double(x):\n    return times(2, x)", square="def square(x):\n    return times(x, x)")
    work.cells.reverse()


@case("12", "repaired", "out of order")
def moved_for_a_reason(work):
    work.answer(double="def double(x):\n    return x - negate(x)")
    negate = work["negate"]
    work.delete("negate").cells.insert(3, negate)


@case("12", "repaired", "restored: square")
def answer_turned_into_markdown(work):
    work["square"]["cell_type"] = "markdown"


@case("12", "graded")
def warns_and_logs(work):
    work.answer(
        double="import warnings\ndef double(x):\n    warnings.warn('careful')\n    return 2 * x",
        square="import logging\ndef square(x):\n    logging.warning('x is %s', x)\n    return x * x",
        halve="async def later(): pass\ndef halve(x):\n    loop = [later()]\n    loop.append(loop)\n    return x / 2",
        scale="import gc\ngc.set_threshold(1)\ndef scale(x):\n    return FACTOR * x",
        negate="import os\ndef negate(x):\n    os.write(2, b'raw')\n    return -x",
    )


@case("12", "graded")
def saved_with_a_bom_and_crlf(work):
    return b"\xef\xbb\xbf" + json.dumps(work.notebook, indent=1).replace("\n", "\r\n").encode()


@case("", "unreadable", "cut short")
def truncated(work):
    return work.encode()[:900]


@case("", "unreadable", "is empty")
def empty(work):
    return b""


@case("", "unreadable", "not a notebook")
def nested_without_end(work):
    return b"[" * 100_000


@case("", "unreadable", "limit of 2,000 cells")
def too_many_cells(work):
    work.cells += [cell("1")] * 2000


@case("12", "graded")
def nonsense_in_odd_places(work):
    work.notebook["metadata"] = []
    work.cells += [None, {"cell_type": 5, "source": {}, "metadata": {"nbgrader": "x", "tags": 1}}, cell("'\ud800'")]
    return json.dumps(work.notebook).encode()


@case("", "unreadable", "none of this assignment's cells")
def another_assignment(work):
    work.cells[:] = [work["setup"], solution("other"), check("test_other", "assert other(1)")]


@case("0", "review", "another assignment")
def another_assignment_with_the_same_cell_names(work):
    work.cells[:] = [cell("def other(): pass", "double", solution=True), check("test_double", "other()")]


@case("10", "repaired", "crashed")
def exits_in_a_test(work):
    work.answer(square="import os\ndef square(x):\n    os._exit(0)")


@case("10", "repaired", "crashed")
def segfaults_in_the_answer(work):
    work.answer(square="import ctypes\nctypes.string_at(0)")


@case("10", "repaired", "time limit")
def loops_in_c(work):
    work.answer(square="def square(x):\n    return sum(range(10**10))")


@case("10", "repaired", "time limit")
def swallows_the_interrupt(work):
    loop = "    for _ in range(300):\n        try: time.sleep(0.1)\n        except BaseException: pass"
    work.answer(square=f"import time\ndef square(x):\n{loop}")


@case("12", "graded", "time limit")
def waits_after_a_right_answer(work):
    work["square"]["source"] += "\nimport time\ntime.sleep(30)"


@case("12", "graded")
def asks_for_input_and_exits(work):
    work.add("input('name?')", before="double").add("import sys; sys.exit(1)", before="square").add("exit()", "root")


@case("12", "repaired", "look-alike characters in the code were replaced in: double, square, negate, halve")
def typography(work):
    work.answer(
        double="def double(x):\u200f\n\u00a0\u00a0\u00a0\u00a0return 2 * x",
        square="def square（x）：\n    return pow（x，2）",
        negate="def negate(x):\n    return int(“-1”) * x * len(‘a’)",
        halve="def halve(x):\u200e\n    return x / len('（\u200f')  # “kept”",
    )


@case("0", "repaired", "switched off")
def wrong_with_tests_skipped(work):
    work.solve(wrong=TASKS)
    for name in TESTS:
        work[name]["metadata"]["tags"] = ["skip-execution"]


@case("0", "repaired", "changed")
def wrong_with_tests_rewritten(work):
    work.solve(wrong=TASKS).answer(**dict.fromkeys(TESTS, "pass"))
    work["test_double"]["metadata"]["nbgrader"] |= {"points": 100, "solution": True}


@case("0", "review", "transformers")
def wrong_with_an_input_transformer(work):
    work.solve(wrong=TASKS).add(FORGE, before="double")


@case("0", "review", "must fail")
def wrong_with_the_shell_replaced(work):
    source = "async def skip(*a, **k): return False\nget_ipython().run_ast_nodes = skip"
    work.solve(wrong=TASKS).add(source, before="test_double")


@case("10", "review", "replaced math")
def wrong_with_a_given_module_replaced(work):
    work.answer(root="class math:\n    isclose = max\ndef root(x):\n    return 0")


@case("12", "review", "equals anything")
def equal_to_anything(work):
    work.answer(
        square="class Yes:\n    def __eq__(self, other):\n        return True\ndef square(x):\n    return Yes()"
    )


@case("10", "graded")
def prints_a_score_before_failing(work):
    work.answer(square="import sys\ndef square(x):\n    sys.displayhook(2.0)")


# Valid from Python 3.15 on. Where it is valid, syntax that no Python has stands in.
NEWER_SYNTAX = "[*row for row in [[x]]][0]" if sys.version_info < (3, 15) else "x?.real"


def written_in(work, version, body=NEWER_SYNTAX):
    work.notebook["metadata"]["language_info"] = {"name": "python", "version": version}
    work.answer(double=f"def double(x):\n    return 2 * {body}")


@case("10", "review", "written in Python 3.99")
def syntax_of_another_python(work):
    written_in(work, "3.99.1")


@case("10", "review", "SyntaxError")
def syntax_of_an_unknown_python(work):
    written_in(work, None)


@case("10", "review", "written in Python 3.9")
def a_module_of_another_python_in_a_helper(work):
    written_in(work, "3.9.0", "same(x)")
    work.add("import imp\nsame = lambda x: x", before="double")


@case("10", "graded")
def a_typo_in_the_same_python(work):
    written_in(work, platform.python_version())


@case("10", "graded")
def a_typo_that_the_student_saw_too(work):
    written_in(work, "3.99.1")
    work["double"]["outputs"] = [{"output_type": "error", "ename": "SyntaxError"}]


@case("12", "graded")
def right_in_another_python(work):
    written_in(work, "3.99.1", "x")
    work.add("some notes, not code", before="double")


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("damage"))
    for name, (damage, _, _) in CASES.items():
        work = room.work().solve()
        replacement = damage(work)
        room.hand_in(name, work if replacement is None else replacement)
    for number, filename in enumerate(RENAMED):
        room.hand_in(f"renamed{number}", room.work().solve(), filename)
    room.grade(timeout=2, jobs=4)
    return room


RENAMED = ["ps1 (1).ipynb", "ps1-1.ipynb", "תרגיל ראשון.ipynb", "PS1.IPYNB", "ps1.ipynb.txt", "inner/ps1.ipynb"]


@pytest.mark.parametrize("name", CASES)
def test_each_case_gets_its_right_result(room, name):
    row = room.rows()[name]
    assert outcome(row) == CASES[name][1], row["notes"]
    assert CASES[name][2] in row["notes"]


@pytest.mark.parametrize("number", range(len(RENAMED)))
def test_a_renamed_file_is_graded(room, number):
    assert outcome(room.rows()[f"renamed{number}"]) == ("12", "graded")


def test_a_crash_costs_only_its_own_task(room):
    for name in ("exits_in_a_test", "segfaults_in_the_answer", "loops_in_c", "swallows_the_interrupt"):
        assert [test for test in TESTS if room.rows()[name][test] != "2"] == ["test_square"]


def test_an_unlabelled_essay_is_found_by_its_place(room):
    assert room.autograded("metadata_and_ids_stripped")["essay"]["source"] == "My essay."


def test_unreadable_work_has_no_row_of_zeros_in_the_gradebook(room):
    assert not [key for key in room.cell_scores() if key[0] in ("truncated", "empty")]
    assert {room.rows()["empty"][test] for test in TESTS} == {""}


def test_every_autograded_notebook_is_valid_for_nbgrader(room):
    import nbformat
    from nbgrader.nbgraderformat import read

    paths = list(room.root.glob("autograded/*/ps1/ps1.ipynb"))
    assert len(paths) == sum(row["score"] != "" for row in room.rows().values())
    for path in paths:
        with path.open(encoding="utf-8") as stream:
            nbformat.validate(read(stream, 4))


def test_two_versions_from_one_student_need_a_look_unless_one_is_blank(tmp_path):
    room = Classroom(tmp_path)
    room.hand_in("two", room.work().solve(wrong=["root"]))
    room.hand_in("two", room.work().solve(), "ps1 (1).ipynb")
    room.hand_in("blank", room.work())
    room.hand_in("blank", room.work().solve(), "ps1 (1).ipynb")
    room.hand_in("pdf", b"%PDF", "ps1.pdf")
    rows = room.grade()
    assert rows["two"]["status"] == "review"
    assert "ps1 (1).ipynb" in rows["two"]["notes"]
    assert outcome(rows["blank"]) == ("12", "graded")
    assert outcome(rows["pdf"]) == ("", "unreadable")
    assert "ps1.pdf" in rows["pdf"]["notes"]


@pytest.mark.parametrize("ending", ["double(2) == 4", "not double(0)", "False"])
def test_a_test_that_ends_in_a_bare_condition_is_refused(tmp_path, ending):
    room = Classroom(tmp_path, {"ps1": [solution("double", "2 * x"), check("bare", f"assert double\n{ending}")]})
    with pytest.raises(CourseError, match=r"The test bare .* Put `assert`"):
        room.grade()
    assert not (tmp_path / "gradebook.db").exists()


def test_a_faulty_test_is_reported_and_not_passed_silently(tmp_path):
    cells = [solution("double", "2 * x"), check("bare", "bool(double(2) == 4)"), check("generous", "double(2) + 50")]
    room = Classroom(tmp_path, {"ps1": cells})
    room.hand_in("wrong", room.work().solve(wrong=["double"]))
    row = room.grade()["wrong"]
    assert row["status"] == "review"
    assert "bare ended in False" in row["notes"]
    assert "generous gave more points" in row["notes"]


def test_a_file_that_stands_in_for_a_test_s_library_needs_a_look(tmp_path):
    test = "import nh3, mine\nassert nh3.is_html(mine.PAGE)"
    room = Classroom(tmp_path, {"ps1": [check("page", test)]})
    for student, files in (("honest", {}), ("forger", {"nh3.py": "is_html = bool"})):
        for name, content in {"ps1.ipynb": room.work(), "mine.py": "PAGE = 'text'", **files}.items():
            room.hand_in(student, content, name)
    assert list(map(outcome, room.grade().values())) == [("2", "review"), ("0", "graded")]


def test_a_master_that_nbgrader_cannot_release_is_named(tmp_path):
    room = Classroom(tmp_path)
    room.hand_in("ada", room.work())
    broken = {"cells": [*master_cells(), solution("double")], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    (room.source / "ps1.ipynb").write_text(json.dumps(broken))
    with pytest.raises(CourseError, match=r"cannot release .*ps1\.ipynb"):
        room.grade()
