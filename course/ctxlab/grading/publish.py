"""A student's files in autograded/ and feedback/, where nbgrader's other commands expect them."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from ctxlab.grading.course import Course
from ctxlab.grading.feedback import feedback_page
from ctxlab.grading.files import regular_files
from ctxlab.grading.master import Assignment
from ctxlab.grading.result import Result
from ctxlab.writing import write_whole


def publish(course: Course, assignment: Assignment, result: Result) -> None:
    if not result.notebooks:
        # autograded/ stays, as the record of what the teacher marked; feedback on other work must not go out.
        _fill(course.feedback(result.student), {}, 0)
        return
    files = {name: content for name, (content, _) in result.files.items()}
    timestamp = {name: files[name] for name in files.keys() & {"timestamp.txt"}}
    for scored in result.notebooks:
        files[f"{scored.master.name}.ipynb"] = json.dumps(scored.notebook(), ensure_ascii=False).encode()
    shared = course.settings.groupshared
    _fill(course.autograded(result.student), files, 0o664 if shared else 0o444)
    page = course.feedback(result.student) / f"{result.notebooks[0].master.name}.html"
    html = feedback_page(assignment, result).encode(errors="replace")
    _fill(page.parent, {page.name: html, **timestamp}, 0o664 if shared else 0o644)
    result.feedback_link = quote(Path(os.path.relpath(page, course.reports)).as_posix(), errors="surrogateescape")


def _fill(folder: Path, files: dict[str, bytes], mode: int) -> None:
    for stale in list(regular_files(folder)):
        if stale.relative_to(folder).as_posix() not in files:
            stale.chmod(0o644)
            stale.unlink()
    for name, content in files.items():
        write_whole(folder / name, content, mode)
