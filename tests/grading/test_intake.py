"""Downloads as Moodle, Canvas and teachers make them."""

import io
import zipfile

import pytest
from support.grading import TASKS, Classroom, check, make_zip, outcome, solution

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.intake.download import Entry
from ctxlab.grading.intake.identity import identify
from ctxlab.grading.intake.receipt import Receipt
from ctxlab.grading.intake.roster import Person
from ctxlab.grading.intake.uploads import sort_out


@pytest.fixture
def room(tmp_path):
    return Classroom(tmp_path / "course")


def scoring(room, tasks):
    return room.work().solve(wrong=list(TASKS)[tasks:]).encode()


def moodle(name, number, filename="ps1.ipynb"):
    return f"{name}_{number}_assignsubmission_file_/{filename}"


def by_name(rows):
    return sorted((row["name"], *outcome(row)) for row in rows.values())


def test_a_moodle_download_is_read_as_it_comes(room, tmp_path):
    zipped = io.BytesIO()
    make_zip(zipped, {"work/ps1.ipynb": scoring(room, 5)})
    files = {
        moodle("דנה לוי", 11): scoring(room, 1),
        moodle("دانة حدّاد", 12, "الواجب.ipynb"): scoring(room, 2),
        "王小明_13_assignsubmission_file/ps1 (1).ipynb": scoring(room, 3),
        "O'Neil, Jr._14_assignsubmission_file_ps1.ipynb": scoring(room, 4),
        moodle("Zipper", 15, "work.zip"): zipped.getvalue(),
        moodle("=1+1", 16): scoring(room, 6),
        moodle("=1+1", 16, "timestamp.txt"): "2000-01-01",
        "Talker_17_assignsubmission_onlinetext_/onlinetext.html": "Sorry!",
        moodle("Broken", 18, "work.zip"): "not a zip",
        "__MACOSX/._ps1.ipynb": "clutter",
        "notes.txt": "stray",
    }
    rows = room.grade(make_zip(tmp_path / "moodle.zip", files))
    assert by_name(rows) == sorted(
        [
            *(("דנה לוי", "2", "graded"), ("دانة حدّاد", "4", "graded"), ("王小明", "6", "graded")),
            *(("O'Neil, Jr.", "8", "graded"), ("Zipper", "10", "graded"), ("'=1+1", "12", "graded")),
            *(("Talker", "", "unreadable"), ("Broken", "", "unreadable")),
        ]
    )
    assert "notes.txt" in room.summary.remarks[0]
    assert room.query("SELECT DISTINCT timestamp FROM submitted_assignment") == [(None,)]
    assert (room.root / "reports/ps1/grades.csv").read_bytes().startswith(b'\xef\xbb\xbf"student_id","name","score",')


def test_a_canvas_download_is_matched_with_canvas_s_own_list(room, tmp_path):
    files = {
        "lovelaceada_101_900001_ps1.ipynb": scoring(room, 6),
        "turingalan_LATE_102_900002_ps1-1.ipynb": scoring(room, 3),
        "_103_900003_ps1.ipynb": scoring(room, 1),
    }
    roster = tmp_path / "canvas.csv"
    roster.write_text(
        'Student,ID,SIS User ID,Section\n    Points Possible,,,\n"Lovelace, Ada",101,a1,A\n"Turing, Alan",102,a2,A\n'
        '"כהן, נועה",103,a3,A\n"Hopper, Grace",104,a4,A\n"Student, Test",999,,A\n',
        "utf-8",
    )
    rows = room.grade(make_zip(tmp_path / "submissions.zip", files), roster)
    assert {student: (row["name"], *outcome(row)) for student, row in rows.items()} == {
        "101": ("Ada Lovelace", "12", "graded"),
        "102": ("Alan Turing", "6", "graded"),
        "103": ("נועה כהן", "2", "graded"),
        "104": ("Grace Hopper", "", "missing"),
    }
    assert "late" in rows["102"]["notes"]


def test_two_students_with_one_name_are_never_merged_or_guessed(room, tmp_path):
    first = make_zip(tmp_path / "first.zip", {moodle("Dana Levi", 22): scoring(room, 1)})
    both = make_zip(tmp_path / "both.zip", {moodle("Dana Levi", n): scoring(room, n - 20) for n in (21, 22)})
    (earlier,) = room.grade(first)
    rows = room.grade(both)
    assert (rows[earlier]["score"], rows["Dana_Levi_21"]["score"]) == ("4", "2")

    roster = tmp_path / "roster.csv"
    roster.write_text("id,name\n7,Dana Levi\n8,Dana Levi\n")
    assert [row["status"] for row in room.grade(both, roster).values()] == ["missing", "missing", "review", "review"]

    roster.write_text("Identifier,Full name,ID number\nParticipant 21,Dana Levi,7\nParticipant 22,Dana Levi,8\n")
    assert [row["status"] for row in room.grade(both, roster).values()] == ["graded", "graded"]


def test_a_second_download_adds_to_the_first_and_loses_nothing(room, tmp_path):
    original = scoring(room, 1)
    room.grade(make_zip(tmp_path / "1.zip", {moodle("Ada L", 1): original, moodle("Bo B", 2): scoring(room, 2)}))
    roster = tmp_path / "roster.csv"
    roster.write_text("id,name\n71,Ada L\n72,Bo B\n73,Cy C\n")
    files = {moodle("Ada L", 1, "new.ipynb"): scoring(room, 6), moodle("Cy C", 3): scoring(room, 3)}
    rows = room.grade(make_zip(tmp_path / "2.zip", files), roster)
    assert {student: row["score"] for student, row in rows.items()} == {"Ada_L": "12", "Bo_B": "4", "73": "6"}
    assert (room.root / "reports/ps1/replaced/Ada_L/1/ps1.ipynb").read_bytes() == original
    room.grade(tmp_path / "2.zip")
    assert not room.summary.remarks


def test_a_flat_folder_reaches_the_students_that_the_gradebook_has(room, tmp_path):
    room.hand_in("al", scoring(room, 1))
    room.grade()
    with room.gradebook() as gradebook:
        gradebook.update_or_create_student("gh", first_name="Grace", last_name="Hopper")
        gradebook.update_or_create_student("absent")
    (folder := tmp_path / "flat").mkdir()
    for name, tasks in (("ps1_al", 2), ("Hopper Grace - PS1", 3), ("נועה", 4)):
        (folder / f"{name}.ipynb").write_bytes(scoring(room, tasks))
    scores = {student: row["score"] for student, row in room.grade(folder).items()}
    assert scores == {"al": "4", "gh": "6", "נועה": "8", "absent": ""}


@pytest.mark.parametrize(
    ("paths", "owners"),
    [
        (["ps1.ipynb", "ps1 (1).ipynb"], ["ps1", "ps1 (1)"]),
        (["ada.ipynb", "ada (1).ipynb"], ["ada"]),
        (["class/ada.ipynb", "class/bo.ipynb"], ["ada", "bo"]),
        (["class/ps1.ipynb", "class/ps1 (1).ipynb"], ["ps1", "ps1 (1)"]),
        (["ada/ps1.ipynb", "ada/data.csv"], ["ada"]),
        (["submitted/ada/ps1/ps1.ipynb", "submitted/bo/ps1/ps1.ipynb"], ["ada", "bo"]),
        (["all/" + moodle("A_B", 1)], ["A_B"]),
        (["ps1_2027_001_ada.ipynb", "ps1_2027_002_bo.ipynb"], ["2027_001_ada", "2027_002_bo"]),
        (["hw_2027_001_ada.ipynb", "hw_2027_002_bo.ipynb", "cy.ipynb"], ["cy", "hw_2027_001_ada", "hw_2027_002_bo"]),
    ],
)
def test_whose_files_they_are(paths, owners):
    uploads, _ = sort_out([Entry(tuple(path.split("/")), 0, 0, bytes) for path in paths], "ps1", ["ps1"])
    assert [upload.name for upload in uploads] == owners


def test_names_in_another_order_match_only_when_nothing_fits_better():
    people = [Person("1", "Ali Hassan"), Person("2", "Hassan Ali"), Person("3", "小明 王"), Person("4", "José Núñez")]
    receipts = [Receipt("moodle", str(n), name) for n, name in enumerate(["Hassan Ali", "王小明", "JOSE NUNEZ"])]
    assert [identify(receipts, people)[0][receipt] for receipt in receipts] == [1, 2, 3]


@pytest.mark.parametrize("path", ["../out.ipynb", "a/../../out.ipynb", "/out.ipynb", "..\\out.ipynb", "C:/out.ipynb"])
def test_a_zip_with_an_escaping_path_is_refused_whole(room, tmp_path, path):
    path = str(tmp_path / "out.ipynb") if path.startswith("/") else path
    with pytest.raises(CourseError, match="leads outside"):
        room.grade(make_zip(tmp_path / "bad.zip", {"ada.ipynb": room.work(), path: "x"}))
    assert not (room.root / "submitted").exists()
    assert not list(tmp_path.rglob("out.ipynb"))


def test_a_zip_past_the_limit_is_refused_before_it_is_unpacked(room, tmp_path):
    with zipfile.ZipFile(tmp_path / "huge.zip", "w") as archive:
        archive.writestr("ada.ipynb", "small")
        archive.filelist[0].file_size = limits.DOWNLOAD_BYTES + 1
    with pytest.raises(CourseError, match="limit of 2,048 MB"):
        room.grade(tmp_path / "huge.zip")


def test_another_assignment_s_download_is_refused_before_it_replaces_anything(room, tmp_path):
    handed_in = room.hand_in("101", original := scoring(room, 6))
    other = Classroom(tmp_path / "other", {"ps1": [solution("other"), check("test_other", "other(1)")]}).work()
    with pytest.raises(CourseError, match="None of the notebooks"):
        room.grade(make_zip(tmp_path / "ps2.zip", {"ada_101_9001_ps2.ipynb": other, "bo_102_9002_ps2.ipynb": other}))
    assert handed_in.read_bytes() == original


def test_a_wrong_argument_says_what_to_change(room, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK")
    for download, advice in (
        (None, "nothing to grade"),
        (tmp_path / "cut.zip", "Download it again"),
        (tmp_path / "absent.zip", "no zip file or folder"),
        (make_zip(tmp_path / "pdfs.zip", {"ada/ps1.pdf": "x"}), "no notebooks"),
        (tmp_path, "holds the course itself"),
    ):
        with pytest.raises(CourseError, match=advice):
            room.grade(download)
    room.assignment = "ps2"
    with pytest.raises(CourseError, match="Did you mean ps1"):
        room.grade()


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA, zipfile.ZIP_ZSTANDARD])
def test_one_student_s_damaged_zip_stops_nobody_else_however_it_is_compressed(room, tmp_path, method):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", method) as archive:
        archive.writestr("ps1.ipynb", scoring(room, 6))
    damaged = zipped.getvalue()[:40] + b"\xff" * 40 + zipped.getvalue()[80:]
    rows = room.grade(make_zip(tmp_path / "class.zip", {"ada.zip": damaged, "bo.ipynb": scoring(room, 6)}))
    assert list(map(outcome, rows.values())) == [("", "unreadable"), ("12", "graded")]
    assert "damaged" in rows["ada"]["notes"]
