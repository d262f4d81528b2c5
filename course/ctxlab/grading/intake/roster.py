"""A class list, as Moodle, Canvas, nbgrader or a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.intake.names import plain, words
from ctxlab.reading import TooLarge, read_bytes

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_TITLE_ROWS = 30
# Where a list has several columns of one kind, the earlier heading wins.
_HEADINGS = {
    "id": "student id, id, id number, student number, student no, user id, sis user id, username, login, login id, "
    "sis login id, netid, מספר זיהוי, מספר זהות, תעודת זהות, תז, ת.ז., מספר סטודנט, שם משתמש, "
    "رقم الطالب, الرقم الجامعي, رقم المعرف, رقم الهوية, اسم المستخدم, 學號, 学号, 識別碼, 編號, 编号, 帳號, 用户名",
    "participant": "identifier, lms user id, מזהה, المعرف, 标识符",
    "name": "full name, name, student name, student, שם מלא, שם, שם הסטודנט, "
    "الاسم الكامل, الاسم, اسم الطالب, 姓名, 全名",
    "first": "first name, given name, forename, first, שם פרטי, الاسم الأول, 名字, 名",
    "last": "last name, surname, family name, last, שם משפחה, الاسم الأخير, اسم العائلة, 姓氏, 姓",
    "email": 'email, email address, mail, דוא"ל, כתובת דוא"ל, דואר אלקטרוני, البريد الإلكتروني, '
    "عنوان البريد الإلكتروني, 電子郵件, 電子郵件信箱, 电子邮件, 电子邮件地址",
}
_KINDS = {"".join(words(title)): kind for kind, titles in _HEADINGS.items() for title in titles.split(", ")}
_NOT_STUDENTS = ("Points Possible", "Student, Test", "Test Student")
_SUMS = ("total", "totals", "average", "overall average")


class Person(NamedTuple):
    id: str
    name: str
    email: str = ""
    participant: str = ""
    """The number that Moodle's grading worksheet shares with its download."""
    other_ids: tuple[str, ...] = ()


def read_roster(path: Path) -> list[Person]:
    headed = [(_columns(row), index, rows) for rows in _tables(path) for index, row in enumerate(rows[:_TITLE_ROWS])]
    columns, index, rows = max(headed, key=lambda found: sum(map(len, found[0].values())), default=({}, 0, []))
    if not columns:
        raise CourseError(
            f"The roster {path} needs a row of headings, with at least one of: id, name, first name, last name, email."
        )
    people: dict[str, Person] = {}
    for number, row in enumerate(rows[index + 1 :], index + 2):
        if row != rows[index] and (person := _person(row, columns, f"{path}, row {number}")):
            key = person.id or person.participant or f"row {number}"
            if people.setdefault(key, person).name != person.name:
                raise CourseError(f"{path}, row {number}: the id {key} is also {people[key].name}'s. Correct one.")
    if not people:
        raise CourseError(f"The roster {path} has headings but no students.")
    return list(people.values())


def _tables(path: Path) -> Iterator[list[list[str]]]:
    """Every sheet of a workbook, or a text file read with each separator."""
    try:
        content = read_bytes(path, limits.ROSTER_BYTES)
    except TooLarge:
        raise CourseError(f"The roster {path} is over the limit of {limits.ROSTER_BYTES // limits.MB} MB.") from None
    if path.suffix.lower() in _WORKBOOKS:
        from python_calamine import CalamineError, CalamineWorkbook

        try:
            with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
                sheets = []
                for name in workbook.sheet_names:
                    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
                    if sheet.height * sheet.width > limits.ROSTER_CELLS:
                        raise CourseError(
                            f"The sheet {name} of {path} spans {sheet.height:,} rows and {sheet.width:,} columns, over "
                            f"the limit of {limits.ROSTER_CELLS:,} cells. Delete the rows and columns past the list."
                        )
                    sheets.append(sheet.to_python())
        except CalamineError as error:
            raise CourseError(f"The roster {path} is not a readable workbook: {error}") from None
        yield from ([[plain(str(value)) for value in row] for row in sheet] for sheet in sheets)
        return
    try:
        text = content.decode("utf-8-sig")
        for separator in ",;\t|":
            rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
            yield [[plain(value) for value in row] for row in rows]
    except UnicodeDecodeError, csv.Error:
        raise CourseError(f'The roster {path} is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.') from None


def _columns(row: list[str]) -> dict[str, list[int]]:
    titles = ["".join(words(title)) for title in row]
    columns: dict[str, list[int]] = {}
    for title, kind in _KINDS.items():
        if title in titles:
            columns.setdefault(kind, []).append(titles.index(title))
    return columns


def _as_typed(student_id: str, where: str) -> str:
    """Undo a spreadsheet's taking an id for a number."""
    text = unicodedata.normalize("NFKC", student_id).lstrip("'")
    if found := re.fullmatch(r"(\d)[.,](\d+)E\+(\d+)", text, re.IGNORECASE):
        if len(found[2]) != int(found[3]):
            raise CourseError(f"{where}: the id {text} was rounded by a spreadsheet. Format that column as text.")
        return found[1] + found[2]
    if found := re.fullmatch(r"(\d{1,3}(?:[ ,.']\d{3})+|\d+)(?:[.,]00?)?", text):
        return re.sub(r"\D", "", found[1])
    return text


def _person(row: list[str], columns: dict[str, list[int]], where: str) -> Person | None:
    def values(kind: str) -> list[str]:
        return [row[index] for index in columns.get(kind, []) if index < len(row) and words(row[index])]

    name = " ".join(values("first")[:1] + values("last")[:1])
    if values("name") and not (values("first") and values("last")):
        name = " ".join(values("name")[:1] + (values("last")[:1] if "first" not in columns else []))
    if (
        name in _NOT_STUDENTS
        or name.lower() in _SUMS
        or (len(set(row) - {""}) == 1 and row[0].lower().startswith(("total", "#")))
    ):
        return None
    if name.count(",") == 1:
        name = " ".join(part.strip() for part in reversed(name.split(",")))
    ids = [_as_typed(value, where) for value in values("id")]
    email = "".join(values("email")[:1])
    participant = "".join(re.findall(r"\d+", "".join(values("participant")[:1]))[:1])
    if not (ids or name or email or participant):
        return None
    return Person(ids[0] if ids else email, name, email, participant, tuple(ids[1:]))
