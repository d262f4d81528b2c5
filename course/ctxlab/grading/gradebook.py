"""Writing automatic scores. No statement here writes a manual mark, extra credit, an extension or a comment.

nbgrader's own methods commit after every cell. These write many submissions at once, whole or not at all.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from nbgrader import api
from nbgrader.preprocessors import AssignLatePenalties
from sqlalchemy import bindparam, select

from ctxlab.grading.course import QUIET, Course
from ctxlab.grading.database import open_gradebook, record_assignment
from ctxlab.grading.intake.roster import Person
from ctxlab.grading.master import Assignment, Master
from ctxlab.grading.notes import Status, private, shared
from ctxlab.grading.result import Mark, Result
from ctxlab.i18n import N_

_STUDENT, _SUBMISSION, _NOTEBOOK, _GRADE, _COMMENT = (
    model.__table__ for model in (api.Student, api.SubmittedAssignment, api.SubmittedNotebook, api.Grade, api.Comment)
)


@dataclass
class _Changes:
    """Rows to insert and columns to update, by table, in the order that foreign keys need."""

    inserts: dict[Any, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))
    updates: dict[tuple[Any, ...], list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))

    def put(self, table: Any, existing: Any, keys: dict[str, Any], **values: Any) -> str:
        if existing is None:
            self.inserts[table].append(row := {"id": api.new_uuid(), **keys, **values})
            return str(row["id"])
        if any(getattr(existing, name) != value for name, value in values.items()):
            self.updates[table, *values].append({"row": existing.id, **values})
        return str(existing.id)

    def apply(self, db: Any) -> None:
        for table in (_STUDENT, _SUBMISSION, _NOTEBOOK, _GRADE, _COMMENT):
            if self.inserts[table]:
                db.execute(table.insert(), self.inserts[table])
        for (table, *_), rows in self.updates.items():
            db.execute(table.update().where(table.c.id == bindparam("row")), rows)
        db.commit()


class Book:
    def __init__(self, course: Course, assignment: Assignment) -> None:
        self._gradebook = open_gradebook(course)
        self._db = self._gradebook.db
        self._assignment = assignment
        entry = record_assignment(self._gradebook, assignment)
        self._id = entry.id
        self.due: datetime | None = entry.duedate
        self._notebooks = {notebook.name: notebook.id for notebook in entry.notebooks}
        self._graded = {(n.name, c.name): c.id for n in entry.notebooks for c in [*n.grade_cells, *n.task_cells]}
        self._commented = {n.name: {c.name: c.id for c in [*n.solution_cells, *n.task_cells]} for n in entry.notebooks}
        self._penalties = AssignLatePenalties(config=course.config, log=QUIET)
        self._penalties.init_plugin()
        self._course = course

    def close(self) -> None:
        self._gradebook.close()

    def students(self) -> list[Person]:
        return [
            Person(
                row.id, f"{row.first_name or ''} {row.last_name or ''}".strip(), row.email or "", row.lms_user_id or ""
            )
            for row in self._db.execute(select(_STUDENT))
        ]

    def save(self, results: list[Result]) -> None:
        """Record the scores, and fill each result with its marks as they then stand."""
        ids = [result.student for result in results]
        students = self._rows(_STUDENT, "id", ids)
        submissions = self._rows(_SUBMISSION, "student_id", ids, "assignment_id")
        self._old_notebooks = self._rows(
            _NOTEBOOK, "assignment_id", [r.id for r in submissions.values()], "notebook_id"
        )
        notebook_ids = [row.id for row in self._old_notebooks.values()]
        self._old_grades = self._rows(_GRADE, "notebook_id", notebook_ids, "cell_id")
        self._old_comments = self._rows(_COMMENT, "notebook_id", notebook_ids, "cell_id")
        changes = _Changes()
        for result in results:
            self._put_student(changes, result, students.get((result.student,)))
            old = submissions.get((result.student, self._id))
            if result.notebooks or old:
                self._put_submission(changes, result, old)
        changes.apply(self._db)

    def _rows(self, table: Any, column: str, values: list[str], *also_by: str) -> dict[tuple[str, ...], Any]:
        rows = self._db.execute(select(table).where(table.c[column].in_(values))) if values else []
        return {tuple(getattr(row, name) for name in (column, *also_by)): row for row in rows}

    def _put_student(self, changes: _Changes, result: Result, old: Any) -> None:
        if old is None or not (old.first_name or old.last_name):
            # `nbgrader export` neither quotes nor escapes.
            words = [word for word in re.split(r'[\s,;"<>]+', result.name) if word]
            first, last = (
                re.sub(r"^[=+@\s-]+", "", part)[:128] for part in (" ".join(words[:-1]), "".join(words[-1:]))
            )
            changes.put(_STUDENT, old, {"id": result.student}, first_name=first or None, last_name=last or None)

    def _put_submission(self, changes: _Changes, result: Result, old: Any) -> None:
        timestamp = result.timestamp or (old.timestamp if old else None)
        keys = {"assignment_id": self._id, "student_id": result.student}
        submission = changes.put(_SUBMISSION, old, keys, timestamp=timestamp)
        late = 0.0
        if timestamp and self.due:
            late = (timestamp - self.due - ((old and old.extension) or timedelta())).total_seconds()
        for master in self._assignment.masters:
            self._put_notebook(changes, result, master, submission, late)
        if result.penalty:
            message = N_("Points taken off for handing in late: {points}.")
            result.notes.append(shared(Status.graded, message, points=f"{result.penalty:g}"))
        elif late > 0:
            result.notes.append(private(Status.graded, f"Handed in {timedelta(seconds=round(late))} late."))
        if not result.notebooks:
            message = "The earlier automatic scores were withdrawn from the gradebook; manual marks are kept."
            result.notes.append(private(Status.unreadable, message))

    def _put_notebook(self, changes: _Changes, result: Result, master: Master, submission: str, late: float) -> None:
        old = self._old_notebooks.get((submission, self._notebooks[master.name]))
        notebook = old.id if old else api.new_uuid()
        scored = next((found for found in result.notebooks if found.master is master), None)
        marks, outdated = [], []
        for cell in master.graded:
            cell_id = self._graded[master.name, cell.name]
            grade = self._old_grades.get((notebook, cell_id))
            auto = scored.scores[cell.name] if scored else 0.0 if result.notebooks else None
            mark = Mark(auto, grade and grade.manual_score, grade and grade.extra_credit)
            if scored and mark.is_marked:
                unchecked = old and old.flagged and grade and grade.needs_manual_grade
                if unchecked or result.changed_since_marking(self._course, scored, cell):
                    outdated.append(cell.name)
            # nbgrader counts extra credit only on top of a score, and optional answers have nothing but extra credit.
            stored = 0.0 if auto is None and scored and not cell.points else auto
            needs_marking = mark.awaits_teacher or cell.name in outdated
            keys = {"notebook_id": notebook, "cell_id": cell_id}
            changes.put(_GRADE, grade, keys, auto_score=stored, needs_manual_grade=needs_marking)
            result.marks[master.name, cell.name] = mark
            marks.append(mark)
        if outdated:
            message = f"The work changed after {', '.join(outdated)} was marked by hand. The mark is kept: check it."
            result.notes.append(private(Status.review, message))
        for name, cell_id in self._commented[master.name].items():
            comment = self._old_comments.get((notebook, cell_id))
            automatic = "No response." if scored and name in scored.unanswered else None
            changes.put(_COMMENT, comment, {"notebook_id": notebook, "cell_id": cell_id}, auto_comment=automatic)
            if comment and comment.manual_comment:
                result.comments[master.name, name] = comment.manual_comment
        penalty = self._penalty(result.student, sum(mark.score for mark in marks), late) if scored else None
        result.penalty += penalty or 0
        keys = {"id": notebook, "assignment_id": submission, "notebook_id": self._notebooks[master.name]}
        flagged = bool(old and old.flagged) or result.status >= Status.review
        changes.put(_NOTEBOOK, old, keys, late_submission_penalty=penalty, flagged=flagged)

    def _penalty(self, student: str, score: float, late: float) -> float | None:
        penalty = self._penalties.plugin_inst.late_submission_penalty(student, score, late) if late > 0 else None
        return None if penalty is None else float(min(max(penalty, 0), score))
