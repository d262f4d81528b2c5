"""The teacher's page about the whole class."""

import re
import statistics
from collections import Counter
from typing import Any

from markupsafe import Markup

from ctxlab.errors import CourseError
from ctxlab.grading import markup
from ctxlab.grading.course import Course
from ctxlab.grading.exercises import exercise_name, misconception_message
from ctxlab.grading.master import Assignment, Master, MasterCell
from ctxlab.grading.notes import Status
from ctxlab.grading.pages import template
from ctxlab.grading.result import Result
from ctxlab.grading.table import points, remarks
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE

_COMMONEST = 10
_MOST_BARS = 21


def class_report(course: Course, assignment: Assignment, results: list[Result]) -> str:
    scored = [result for result in results if result.score is not None]
    scores = [result.score or 0.0 for result in scored]
    tests = [(master, cell) for master, cell in assignment.graded_cells() if cell.is_test]
    written = [(master, cell) for master, cell in assignment.graded_cells() if not cell.is_test]
    languages = [code for code in LANGUAGES if code == SOURCE_LANGUAGE or any(r.language == code for r in scored)]
    guides = _guides(course, languages) if any(cell.credit for _, cell in written) else {}
    return template("report.html").render(
        assignment=assignment,
        results=results,
        scored=len(scored),
        statuses=Counter(result.status.name for result in results),
        mean=round(statistics.fmean(scores), 1) if scores else None,
        median=statistics.median(scores) if scores else None,
        bars=_histogram(scores, assignment.max_score),
        exercises=[_pass_rate(assignment, master, cell, scored) for master, cell in tests],
        misconceptions=_misconceptions(tests, scored),
        attention=[result for result in results if result.status >= Status.review],
        written=[_written(assignment, master, cell, scored, guides) for master, cell in written],
        remarks=remarks,
        languages=LANGUAGES,
    )


def _histogram(scores: list[float], highest: float) -> list[tuple[str, int]]:
    """Each bar runs from its label up to the next one's."""
    top = max([highest, *scores, 1])
    width = next(w * 10**power for power in range(12) for w in (1, 2, 5) if top / (w * 10**power) < _MOST_BARS)
    counts = Counter(int(score // width) for score in scores)
    return [(points(index * width), counts[index]) for index in range(int(top // width) + 1)]


def _pass_rate(assignment: Assignment, master: Master, cell: MasterCell, scored: list[Result]) -> dict[str, Any]:
    scores = [result.marks[master.name, cell.name].score for result in scored]
    full = sum(score >= cell.points for score in scores)
    name = exercise_name(cell) if len(assignment.masters) == 1 else assignment.label(master, cell)
    return {"name": name, "points": cell.points, "full": full, "part": sum(0 < s < cell.points for s in scores)}


def _misconceptions(tests: list[tuple[Master, MasterCell]], scored: list[Result]) -> list[tuple[str, int, Markup]]:
    counts = Counter(
        (cell, outcome.misconception)
        for master, cell in tests
        for result in scored
        if (outcome := result.outcomes.get((master.name, cell.name))) and outcome.misconception
    )
    return [
        (exercise_name(cell), count, message)
        for (cell, misconception), count in counts.most_common()
        if (message := misconception_message(cell, misconception, SOURCE_LANGUAGE))
    ][:_COMMONEST]


def _numbered(text: str) -> str:
    """So that a teacher can pick a comment in English and paste its twin."""
    return re.sub(r"(?m)^[-*] ", "1. ", text)


def _written(
    assignment: Assignment, master: Master, cell: MasterCell, scored: list[Result], guides: dict[str, dict[str, str]]
) -> dict[str, Any]:
    parts = {"rubric": "Rubric: one point each", "answer": "Model answer", "comments": "Comments to reuse"}
    guide = {
        lang: {title: markup.prose(_numbered(texts[f"{cell.name}.{part}"])) for part, title in parts.items()}
        for lang, texts in guides.items()
        if f"{cell.name}.rubric" in texts
    }
    own = cell.marking_guide or cell.source
    fallback = {"From the master": markup.prose(own if cell.type == "markdown" else f"````\n{own}\n````")}
    return {
        "name": assignment.label(master, cell),
        "cell": cell,
        "waiting": [result for result in scored if (master.name, cell.name) in result.awaiting],
        "guide": guide or {SOURCE_LANGUAGE: fallback},
    }


def _guides(course: Course, languages: list[str]) -> dict[str, dict[str, str]]:
    """The rubrics of ctxlab's own lessons. Without the lesson's sources, the master's English one is shown."""
    from ctxlab.authoring.loader import load_lesson
    from ctxlab.authoring.texts import private_texts

    try:
        lesson = load_lesson(course.root, course.assignment)
        return {lang: private_texts(lesson, lang) for lang in languages}
    except CourseError, OSError:
        return {}
