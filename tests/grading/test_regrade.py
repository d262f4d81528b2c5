"""Running again: after marking, after a resubmission, after a kill, and twice at once."""

import subprocess
from datetime import timedelta

import psutil
import pytest
from support.grading import TASKS, Classroom, check, master_cells, outcome, solution

from ctxlab.errors import CourseError


@pytest.fixture
def marked(tmp_path):
    room = Classroom(tmp_path)
    room.hand_in("ada", room.work().solve(essay="My <u onclick=x>essay</u>."))
    assert "Awaits manual marking: essay" in room.grade()["ada"]["notes"]
    mark_essay(room)
    return room


def mark_essay(room):
    with room.gradebook() as gradebook:
        grade = gradebook.find_grade("essay", "ps1", "ps1", "ada")
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = 2, 0.5, False
        gradebook.find_comment("essay", "ps1", "ps1", "ada").manual_comment = "Nicely put."
        gradebook.db.commit()


def test_a_regrade_brings_manual_marks_into_the_reports(marked):
    row = marked.grade()["ada"]
    assert (*outcome(row), row["essay"], row["notes"]) == ("14.5", "graded", "2.5", "")
    assert "Nicely put." in marked.feedback("ada")
    assert marked.query("SELECT DISTINCT needs_manual_grade FROM grade") == [(0,)]


def test_a_wrong_resubmission_without_its_tests_scores_0_and_keeps_the_manual_mark(marked):
    work = marked.work().solve(wrong=TASKS, essay="My <u onclick=x>essay</u>.")
    marked.hand_in("ada", work.delete(*(f"test_{name}" for name in TASKS)))
    assert outcome(marked.grade()["ada"]) == ("2.5", "repaired")
    assert "Nicely put." in marked.feedback("ada")


def test_a_mark_on_an_answer_that_has_changed_needs_a_look_until_it_is_marked_again(marked):
    marked.hand_in("ada", marked.work().solve(essay="Something else."))
    for _ in range(2):
        assert outcome(marked.grade()["ada"]) == ("14.5", "review")
    mark_essay(marked)
    assert outcome(marked.grade()["ada"]) == ("14.5", "graded")


def test_an_unreadable_resubmission_withdraws_automatic_scores_only(marked):
    marked.hand_in("ada", b"{")
    assert outcome(marked.grade()["ada"]) == ("", "unreadable")
    assert marked.query("SELECT max(auto_score), max(manual_score) FROM grade") == [(None, 2)]
    assert not list(marked.root.glob("feedback/ada/ps1/*"))


def test_a_corrected_test_is_used(marked):
    cells = master_cells()
    cells[5] = check("test_double", "assert double(1) == 3", points=4)
    marked.write_master("ps1", cells)
    row = marked.grade()["ada"]
    assert (row["score"], row["max_score"]) == ("12.5", "17")


def test_a_marked_assignment_can_gain_an_exercise_and_a_notebook_and_lose_them_again(marked):
    with marked.gradebook() as gradebook:
        gradebook.find_grade("test_halve", "ps1", "ps1", "ada").manual_score = 1
        gradebook.db.commit()
    before = marked.grade()["ada"], marked.cell_scores()
    cells = master_cells()
    cells[6:6] = [solution("same"), check("test_same", "assert same(1) == 1", points=5)]
    marked.write_master("ps1", cells)
    marked.write_master("more", [check("free", "pass", points=1)])
    row = marked.grade()["ada"]
    assert (*outcome(row), row["max_score"], row["ps1/test_same"]) == ("13.5", "repaired", "21", "0")
    assert "put back: same, test_same" in row["notes"]
    assert "Nicely put." in marked.feedback("ada")
    with marked.gradebook() as gradebook:
        submission = gradebook.find_submission("ps1", "ada")
        assert (submission.score, submission.max_score, submission.needs_manual_grade) == (13.5, 21, False)

    marked.write_master("ps1", master_cells())
    (marked.source / "more.ipynb").unlink()
    assert (marked.grade()["ada"], marked.cell_scores()) == before
    assert marked.query("SELECT count(*) FROM grade UNION ALL SELECT count(*) FROM submitted_notebook") == [(7,), (1,)]


@pytest.mark.parametrize("kept", ["manual_score", "extra_credit", "manual_comment"])
def test_a_cell_that_was_marked_by_hand_cannot_be_removed(marked, kept):
    with marked.gradebook() as gradebook:
        for name in {"manual_score", "extra_credit", "manual_comment"} - {kept}:
            find = gradebook.find_comment if name == "manual_comment" else gradebook.find_grade
            setattr(find("essay", "ps1", "ps1", "ada"), name, None)
            gradebook.db.commit()
    before = marked.cell_scores()
    marked.write_master("ps1", [found for found in master_cells(["square"]) if found["id"] != "id-essay"])
    with pytest.raises(CourseError, match=r"manual marks or comments: ps1/essay\."):
        marked.grade()
    assert marked.cell_scores() == before


def test_a_master_can_change_freely_before_any_work_is_scored(tmp_path):
    room = Classroom(tmp_path)
    room.hand_in("ada", b"")
    room.grade()
    room.write_master("ps1", master_cells(["square"]))
    room.hand_in("ada", room.work().solve())
    assert outcome(room.grade()["ada"]) == ("2", "graded")
    assert len(room.cell_scores()) == 2


def test_a_course_s_own_late_plugin_and_extensions_are_followed(tmp_path):
    config = """
from nbgrader.plugins import BasePlugin
class PointAnHour(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        return total_seconds_late / 3600
c.AssignLatePenalties.plugin_class = PointAnHour
c.CourseDirectory.student_id_exclude = "auditor"
"""
    room = Classroom(tmp_path, config=config)
    times = {"ada": "2030-01-01 05:00:00 +0200", "bo": "2030-01-09 00:00:00 UTC", "cy": "soon", "auditor": ""}
    for student, time in times.items():
        room.hand_in(student, room.work().solve())
        room.hand_in(student, time, "timestamp.txt")
    room.grade()
    with room.gradebook() as gradebook:
        gradebook.update_or_create_assignment("ps1", duedate="2030-01-01 00:00:00 UTC")
    assert list(map(outcome, room.grade().values())) == [("9", "graded"), ("0", "graded"), ("12", "review")]
    with room.gradebook() as gradebook:
        gradebook.update_or_create_submission("ps1", "ada", extension=timedelta(days=1))
    assert room.grade()["ada"]["score"] == "12"


def test_a_kill_leaves_a_sound_gradebook_and_no_process_and_a_rerun_finishes(tmp_path):
    room = Classroom(tmp_path)
    for number in range(39):
        room.hand_in(f"s{number:02}", room.work().solve())
    room.hand_in("s39", room.work().solve().add("import time; time.sleep(60)"))
    with subprocess.Popen(room.command("--jobs", 1, "--timeout", 60), stderr=subprocess.PIPE, text=True) as first:
        assert "Grading 36/40\n" in first.stderr
        with pytest.raises(CourseError, match="Another `ctxlab grade` is running"):
            room.grade()
        descendants = psutil.Process(first.pid).children(recursive=True)
        first.kill()
    running = psutil.wait_procs(descendants, timeout=2)[1]
    assert not [process for process in running if process.status() != psutil.STATUS_ZOMBIE]
    assert room.query("PRAGMA integrity_check") == [("ok",)]
    saved = room.query("SELECT count(*), sum(auto_score) FROM grade GROUP BY notebook_id")
    assert set(saved) == {(7, 12)}
    assert 0 < len(saved) < 40

    room.hand_in("s39", room.work().solve())
    rerun = subprocess.run(room.command(), capture_output=True, text=True, check=True)
    assert "40 graded" in rerun.stdout
    assert len(room.cell_scores()) == 40 * 7
