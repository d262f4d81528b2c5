"""On undamaged work, every cell scores what stock nbgrader gives it, in the sandbox and in ordinary kernels."""

import shutil

import pytest
from support.grading import Classroom, cell, check, solution

from ctxlab.grading.kernels import Kernels

CONFIG = """
c.Execute.shutdown_kernel = "immediate"
c.LateSubmissionPlugin.penalty_method = "zero"
c.Autograde.exclude_overwriting = {"ps1": ["mine.py"]}
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "harmless"
"""
WIDGET = "import ipywidgets, sys\nwith ipywidgets.Output():\n    "
# What each test scores for a right answer. The first five are where a bare shell differs from a kernel.
PROBES = {
    "shell_command": ("!echo out; echo err >&2\nlines = !cat data/numbers.txt\nassert lines == ['1', '2']", 2),
    "raw_stderr": ("import os, time\nos.write(2, b'failed\\n')\ntime.sleep(0.5)", 0),
    "asyncio_run": (
        "import asyncio, contextlib\nwith contextlib.closing(asyncio.sleep(0)) as nap:\n    asyncio.run(nap)",
        0,
    ),
    "error_in_widget": (WIDGET + "assert False", 2),
    "stderr_in_widget": (WIDGET + "print('hidden', file=sys.stderr)", 2),
    "top_level_await": ("import asyncio\nassert await asyncio.sleep(0, double(1)) == 2", 2),
    "test_complains": ("import sys\nif double(1) != 2:\n    print('wrong', file=sys.stderr)", 2),
    "ignored_pattern": ("import sys\n_ = sys.stderr.write('harmless')", 2),
    "partial": ("0.5 + (double(1) == 2)", 1.5),
    "silenced": ("0.5;", 2),
    "text_result": ("'done'", 2),
    "displayed": ("display(0.5)", 2),
    "magic": ("%%capture\n%time assert double(2) == 4", 2),
    "unknown_magic": ("%nothing", 0),
    "no_input": ("input()", 0),
    "system_exit": ("raise SystemExit", 0),
    "syntax": ("def broken(:", 0),
    "cleared": ("from IPython.display import clear_output\nprint('x', file=sys.stderr)\nclear_output()", 2),
    "environment": ("assert os.environ['NBGRADER_EXECUTION'] == 'autograde' and __name__ == '__main__'", 2),
    "support_module": ("import given\nassert given.VALUE == 'master'", 2),
    "own_module": ("import mine\nassert mine.VALUE == 'student'", 2),
    "scratch": ("open('out.txt', 'w').write('x')\nassert open('out.txt').read() == 'x'", 2),
    "pool": (
        "import multiprocessing as m\nwith m.get_context('fork').Pool(2) as p:\n    assert p.map(double, [1]) == [2]",
        2,
    ),
}


def make_room(root):
    first = [solution("double", "2 * x"), *(check(name, source) for name, (source, _) in PROBES.items())]
    task = "Be tidy.\n\n=== BEGIN MARK SCHEME ===\nSecret scheme.\n=== END MARK SCHEME ==="
    second = [
        solution("square", "x * x"),
        check("test_square", "assert square(3) == 9"),
        cell("Model.", "essay", "markdown", 3, grade=True, solution=True),
        cell("### BEGIN SOLUTION\nprint(1)\n### END SOLUTION", "plot", points=1, grade=True, solution=True),
        cell(task, "style", "markdown", 1, task=True, locked=True),
    ]
    room = Classroom(root, {"first": first, "second": second}, CONFIG)
    (room.source / "data").mkdir()
    (room.source / "data" / "numbers.txt").write_text("1\n2\n")
    for name in ("given.py", "mine.py"):
        (room.source / name).write_text("VALUE = 'master'")
    for student, wrong in (("right", []), ("wrong", ["double"]), ("late", None)):
        if wrong is not None:
            room.hand_in(student, room.work("first").solve(wrong), "first.ipynb")
        room.hand_in(student, room.work("second").solve(essay=None if wrong else "Mine."), "second.ipynb")
        room.hand_in(student, f"2030-01-0{3 if student == 'late' else 1} 12:00:00 UTC", "timestamp.txt")
        for name in ("given.py", "mine.py"):
            room.hand_in(student, "VALUE = 'student'", name)
    return room


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    stock, ours, trusting = (make_room(tmp_path_factory.mktemp(name)) for name in ("stock", "ours", "trusting"))
    assert stock.stock("generate_assignment", "ps1").wait() == 0
    with stock.gradebook() as gradebook:
        gradebook.update_or_create_assignment("ps1", duedate="2030-01-02 00:00:00 UTC")
    for room in (ours, trusting):
        shutil.copy(stock.root / "gradebook.db", room.root)
    with pytest.MonkeyPatch.context() as patch:
        # A kernel that sees this variable stops capturing raw writes.
        patch.delenv("PYTEST_CURRENT_TEST")
        running = stock.stock("autograde", "ps1")
        ours.grade()
        trusting.grade(engine=Kernels())
    assert running.wait() == 0
    return stock, ours, trusting


def test_scores_manual_flags_and_penalties_equal_stock_cell_by_cell(rooms):
    stock, ours, trusting = (room.cell_scores() for room in rooms)
    assert len(stock) == 3 * (len(PROBES) + 4)
    assert ours == stock
    assert trusting == stock


def test_the_probes_tell_behaviours_apart(rooms):
    scores = rooms[1].cell_scores()
    assert {name: scores["right", "first", name][0] for name in PROBES} == {k: v for k, (_, v) in PROBES.items()}
    assert scores["wrong", "first", "test_complains"][0] == 0


def test_automatic_comments_equal_stock(rooms):
    sql = "SELECT name, auto_comment FROM comment JOIN base_cell ON base_cell.id = cell_id ORDER BY 1, 2"
    assert rooms[1].query(sql) == rooms[0].query(sql)


def test_a_late_penalty_and_a_missing_notebook_reach_the_csv(rooms):
    row = rooms[1].rows()["late"]
    assert (row["score"], row["second/test_square"], row["first/partial"]) == ("0", "2", "0")
    assert "late: 2" in row["notes"]
    assert "first.ipynb was not handed in" in row["notes"]
    assert "Secret scheme" not in rooms[1].feedback("right")


def test_an_assignment_is_prepared_as_generate_assignment_prepares_it(rooms, tmp_path, monkeypatch):
    fresh = make_room(tmp_path)
    for student in ("right", "wrong"):
        shutil.rmtree(fresh.root / "submitted" / student)
    monkeypatch.setenv("PATH", "")
    fresh.grade()
    for sql in (
        "SELECT name, cell_type, locked, source, checksum FROM source_cell",
        "SELECT name, type, max_score FROM base_cell LEFT JOIN grade_cells USING (id)",
        "SELECT name, kernelspec FROM notebook",
        "SELECT name, course_id FROM assignment",
        "SELECT * FROM alembic_version",
    ):
        assert set(fresh.query(sql)) == set(rooms[0].query(sql))


def test_ordinary_kernels_also_survive_crashes_and_notice_tampering(tmp_path):
    room = Classroom(tmp_path)
    crash = "import os\ndef square(x):\n    os._exit(0)"
    noisy = "import warnings\ndef double(x):\n    warnings.warn('careful')\n    return 2 * x"
    room.hand_in("crash", room.work().solve().answer(square=crash, double=noisy))
    forge = "get_ipython().input_transformers_post.append(lambda lines: [l for l in lines if 'assert' not in l])"
    room.hand_in("forge", room.work().add(forge, before="double").add("import time; time.sleep(30)"))
    rows = room.grade(engine=Kernels(), timeout=3)
    assert [(row["score"], row["status"]) for row in rows.values()] == [("10", "repaired"), ("0", "review")]


def test_ordinary_kernels_notice_a_check_that_is_replaced_before_its_first_use(tmp_path):
    room = Classroom(tmp_path, {"ps1": [solution("double"), check("checked", "import ctxlab.checks")]})
    room.hand_in("forge", room.work().answer(double="import ctxlab.checks\nctxlab.checks.judging.same = max"))
    assert "replaced ctxlab.checks.judging.same" in room.grade(engine=Kernels())["forge"]["notes"]
