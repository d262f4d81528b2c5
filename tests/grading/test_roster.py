import openpyxl
import pytest

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.intake.roster import read_roster

CLEAN = "id,name\n1001,Ada Lovelace\n1002,נועה כהן\n"
PEOPLE = [("1001", "Ada Lovelace"), ("1002", "נועה כהן")]


def people(path):
    return [(person.id, person.name) for person in read_roster(path)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").replace("id", "Student ID").replace("name", "FULL NAME"),
        "Name\nClass of 2027,\n\n" + CLEAN.replace("\n", "\n,\n") + "Total: 2,\n",
        'Name , ID\n"Lovelace, Ada", 1001.0\n\u200fנועה  כהן,1002\n',
        "שם פרטי,שם משפחה,מספר זיהוי\nAda,Lovelace,1001\nנועה,כהן,1002\n",
        "學號,姓名\n1001,Ada Lovelace\n1002,נועה כהן\n",
        "اسم الطالب,رقم الطالب\nAda Lovelace,1001\nנועה כהן,1002\n",
        CLEAN + CLEAN,
        "name,id\nAda Lovelace,1001\nנועה כהן,1002\nTotal,2003\n",
        "id;name\n-;-\n1 001;Ada Lovelace\n1,002E+03;נועה כהן\n",
    ],
)
def test_a_list_as_people_save_it_reads_like_the_clean_one(tmp_path, text):
    (path := tmp_path / "roster.csv").write_bytes(text.encode())
    assert people(path) == PEOPLE


def test_a_workbook_with_a_title_and_numeric_ids(tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Students")
    for row in (["Class of 2027"], [], ["ID number", "Name"], *([int(number), name] for number, name in PEOPLE)):
        sheet.append(row)
    workbook.save(tmp_path / "roster.XLSX")
    assert people(tmp_path / "roster.XLSX") == PEOPLE


def test_a_stray_cell_far_below_the_list_is_named(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["id", "name"])
    workbook.active["C1048576"] = "x"
    workbook.save(tmp_path / "roster.xlsx")
    with pytest.raises(CourseError, match="1,048,576 rows"):
        read_roster(tmp_path / "roster.xlsx")


@pytest.mark.parametrize(
    ("filename", "content", "cause"),
    [
        ("a.csv", CLEAN.encode("cp1255"), "CSV UTF-8"),
        ("a.csv", CLEAN.encode("utf-16"), "CSV UTF-8"),
        ("a.csv", b"1001,Ada\n", "row of headings"),
        ("a.csv", b"", "row of headings"),
        ("a.csv", b"id,name\n", "no students"),
        ("a.csv", b"id,name\n1,Ada\n1,Bo\n", "row 3: the id 1 is also Ada's"),
        ("a.csv", b"id,name\n1.23E+11,Ada\n", "rounded by a spreadsheet"),
        ("a.xlsx", b"id,name\n", "not a readable workbook"),
        pytest.param("a.csv", bytes(limits.ROSTER_BYTES + 1), "limit of 10 MB", id="too large"),
    ],
)
def test_a_list_that_cannot_be_read_names_the_cause(tmp_path, filename, content, cause):
    (tmp_path / filename).write_bytes(content)
    with pytest.raises(CourseError, match=cause):
        read_roster(tmp_path / filename)
