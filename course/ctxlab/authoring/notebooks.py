"""Lesson notebooks, students' assignments and nbgrader masters."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from ctxlab.authoring.blocks import fingerprint
from ctxlab.authoring.cases import Compiled
from ctxlab.authoring.layout import MARKDOWN_ROLES, Part, assignment_parts, lesson_parts
from ctxlab.authoring.markup import for_notebook, split_list
from ctxlab.authoring.model import Lesson
from ctxlab.authoring.texts import lesson_texts, private_texts
from ctxlab.i18n import SOURCE_LANGUAGE
from ctxlab.kit.fingerprint import of_cells

FORMAT = 1
Json = dict[str, Any]
_LESSON_LINK = re.compile(r"\]\((?=\d\d-[a-z0-9-]+\.ipynb)")


def lesson_notebook(lesson: Lesson, lang: str) -> Json:
    cells = [_cell(part, lang) for part in lesson_parts(lesson, lang)]
    return _notebook(cells, {"language": lang, "lesson": lesson.slug, "built": of_cells(cells)})


def student_notebook(lesson: Lesson, lang: str) -> Json:
    """What `nbgrader generate_assignment` makes of the master, with the prose in `lang`."""
    cells = []
    for part in assignment_parts(lesson, lang):
        cell = _graded_cell(lesson, part._replace(source=links_from_assignment(part.source, lang)), lang)
        if "nbgrader" in cell["metadata"]:
            cell["metadata"]["nbgrader"] |= {"cell_type": cell["cell_type"], "checksum": _checksum(cell)}
        cells.append(cell)
    about = {"language": lang, "assignment": lesson.slug, "tasks": _tasks(lesson), "built": of_cells(cells)}
    return _notebook(cells, about)


def master_notebook(lesson: Lesson, compiled: Mapping[str, Compiled], **about: str) -> Json:
    private = private_texts(lesson, SOURCE_LANGUAGE)
    cells = []
    for part in assignment_parts(lesson, SOURCE_LANGUAGE):
        part = part._replace(source=links_from_assignment(part.source, SOURCE_LANGUAGE))
        cell = _graded_cell(lesson, part, SOURCE_LANGUAGE)
        name = part.exercise.id if part.exercise else ""
        if part.role in ("answer", "written"):
            cell["metadata"].setdefault("ctxlab", {})["stub"] = part.source
        if part.role == "answer":
            cell["source"] = f"### BEGIN SOLUTION\n{compiled[name].answers.reference}\n### END SOLUTION"
        elif part.role == "written":
            cell["source"] = for_notebook(
                f"{private[f'{name}.answer']}\n\n{private[f'{name}.rubric']}", SOURCE_LANGUAGE
            )
        elif part.role == "check":
            cases = "".join(f"    {case},\n" for case in compiled[name].hidden)
            call = f'ctxlab.grade("{lesson.slug}/{name}", [\n{cases}])'
            cell["source"] += f"\n### BEGIN HIDDEN TESTS\n{call}\n### END HIDDEN TESTS"
        cells.append(cell)
    return _notebook(cells, {"language": SOURCE_LANGUAGE, "assignment": lesson.slug, "tasks": _tasks(lesson), **about})


def links_from_assignment(text: str, lang: str) -> str:
    """Authors link to a lesson by its file name alone."""
    return _LESSON_LINK.sub(f"](../../../course/{lang}/", text)


def _tasks(lesson: Lesson) -> dict[str, str]:
    """What each test's exercise asked, by which the grader knows a notebook from before a change."""
    english = lesson_texts(lesson, SOURCE_LANGUAGE)
    return {
        exercise.test_cell_id: fingerprint(
            " ".join([english[f"{name}.task"], exercise.stub, exercise.given.source if exercise.given else ""])
        )
        for name, exercise in lesson.exercises.items()
        if exercise.graded and exercise.kind != "written"
    }


def _cell(part: Part, lang: str) -> Json:
    cell: Json = {"id": part.id, "metadata": {}, "source": part.source}
    if part.role not in MARKDOWN_ROLES:
        return cell | {"cell_type": "code", "execution_count": None, "outputs": []}
    # A written answer's stub is the same in every language, or an untouched one would count as an answer.
    return cell | {
        "cell_type": "markdown",
        "source": part.source if part.role == "written" else for_notebook(part.source, lang),
    }


def _graded_cell(lesson: Lesson, part: Part, lang: str) -> Json:
    cell = _cell(part, lang)
    # nbgrader would put the master's language back into any cell that it tracks.
    if part.role in ("title", "prose", "task", "footer", "language"):
        return cell
    solution, grade = part.role in ("answer", "written"), part.role in ("check", "written")
    nbgrader = {"grade_id": part.id, "grade": grade, "solution": solution, "locked": not solution}
    cell["metadata"] = {"deletable": False, "nbgrader": nbgrader | {"schema_version": 3, "task": False}}
    if not solution:
        cell["metadata"]["editable"] = False
    if grade and part.exercise:
        cell["metadata"]["nbgrader"]["points"] = part.exercise.points
    if part.role == "written":
        rubric = private_texts(lesson, SOURCE_LANGUAGE)[f"{part.id}.rubric"]
        cell["metadata"]["ctxlab"] = {"credit": len(split_list(rubric)[1])}
    return cell


def _checksum(cell: Json) -> str:
    """nbgrader's `compute_checksum`, which takes seconds to import. A test compares ours with its release."""
    marks = cell["metadata"]["nbgrader"]
    parts = [cell["source"], cell["cell_type"], marks["grade"], marks["solution"], marks["locked"], marks["grade_id"]]
    if marks["grade"]:
        parts.append(float(marks["points"]))
    return hashlib.md5("".join(map(str, parts)).encode(), usedforsecurity=False).hexdigest()


def _notebook(cells: list[Json], about: Json) -> Json:
    return {
        "cells": [cell | {"source": cell["source"].splitlines(keepends=True)} for cell in cells],
        "metadata": {
            "ctxlab": {"format": FORMAT, **about},
            "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
