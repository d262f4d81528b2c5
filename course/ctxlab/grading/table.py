"""grades.csv, written so that a spreadsheet opens it right and runs none of it."""

import csv
import io

from ctxlab.grading.intake.names import plain
from ctxlab.grading.master import Assignment
from ctxlab.grading.result import Result

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def points(value: float | None) -> str:
    return "" if value is None else f"{value:z.4f}".rstrip("0").rstrip(".")


def remarks(result: Result) -> list[str]:
    sentences = [plain(note.text()).replace("`", "") for note in result.notes]
    if result.awaiting:
        sentences.append(f"Awaits manual marking: {', '.join(cell for _, cell in result.awaiting)}.")
    return list(dict.fromkeys(sentences))


def grades_csv(assignment: Assignment, results: list[Result]) -> bytes:
    cells = {(master.name, cell.name): assignment.label(master, cell) for master, cell in assignment.graded_cells()}
    stream = io.StringIO()
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
    writer.writerow(["student_id", "name", "score", "max_score", "status", "notes", *map(_text, cells.values())])
    for result in results:
        marks = [result.marks[key] if result.score is not None else None for key in cells]
        writer.writerow(
            [
                *(_text(result.student), _text(result.name), points(result.score), points(assignment.max_score)),
                *(result.status.name, _text(" ".join(remarks(result)))),
                *(points(mark.score if mark and not mark.awaits_teacher else None) for mark in marks),
            ]
        )
    return stream.getvalue().encode("utf-8-sig")


def _text(value: str) -> str:
    value = plain(value)
    return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
