"""Opening nbgrader's gradebook and recording the assignment in it, each in one transaction."""

import json
import re
from pathlib import Path
from typing import Any

from nbgrader import api, dbutil, utils
from sqlalchemy import create_engine, inspect, text
from sqlalchemy.orm import load_only

from ctxlab.errors import CourseError
from ctxlab.grading.course import Course
from ctxlab.grading.master import Assignment, Master, MasterCell


def open_gradebook(course: Course) -> api.Gradebook:
    _create_schema(course.database_url)
    gradebook = api.Gradebook(course.database_url, course.settings.course_id)
    gradebook.db.remove()
    gradebook.db.configure(expire_on_commit=False)
    return gradebook


def _create_schema(url: str) -> None:
    """nbgrader would run `alembic` from PATH for this, and leave a broken file if that failed or was killed."""
    engine = create_engine(url)
    with engine.begin() as connection:
        if not inspect(connection).get_table_names():
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            api.Base.metadata.create_all(connection, checkfirst=False)
            connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL)"))
            connection.execute(text("INSERT INTO alembic_version VALUES (:head)"), {"head": _newest_revision()})
    engine.dispose()


def _newest_revision() -> str:
    scripts = "\n".join(path.read_text("utf-8") for path in Path(dbutil.ALEMBIC_DIR, "versions").glob("*.py"))
    revisions, parents = (set(re.findall(rf"(?m)^{key} = '(\w+)'", scripts)) for key in ("revision", "down_revision"))
    (head,) = revisions - parents
    return str(head)


def record_assignment(gradebook: api.Gradebook, assignment: Assignment) -> Any:
    """Bring the gradebook into line with the masters. Unlike nbgrader's, this works after grading too."""
    db = gradebook.db
    query = db.query(api.Assignment).options(load_only(api.Assignment.name, api.Assignment.duedate))
    entry = query.filter_by(name=assignment.name).one_or_none()
    if entry is None:
        db.add(entry := api.Assignment(assignment.name, course_id=gradebook.course_id))
    notebooks = {notebook.name: notebook for notebook in entry.notebooks}
    _remove_dropped(db, notebooks, assignment)
    with db.no_autoflush:
        for master in assignment.masters:
            if master.name not in notebooks:
                db.add(notebook := api.Notebook(name=master.name, assignment=entry))
                notebooks[master.name] = notebook
            _record_cells(db, notebooks[master.name], master)
    db.commit()
    return entry


def _remove_dropped(db: Any, notebooks: dict[str, Any], assignment: Assignment) -> None:
    """What the masters no longer have goes, with its automatic scores, but never with a teacher's work."""
    wanted = {
        (master.name, cell.name, kind)
        for master in assignment.masters
        for cell in master.managed.values()
        for kind in _rows(cell)
    }
    dropped = {
        cell: f"{name}/{cell.name}"
        for name, notebook in notebooks.items()
        for cell in _cells(notebook)
        if (name, cell.name, type(cell)) not in wanted
    }
    if dropped:
        ids = [cell.id for cell in dropped]
        grades = db.query(api.Grade).filter(api.Grade.cell_id.in_(ids))
        comments = db.query(api.Comment).filter(api.Comment.cell_id.in_(ids))
        marked = grades.filter(api.Grade.manual_score.is_not(None) | api.Grade.extra_credit.is_not(None))
        by_hand = {row.cell_id for row in [*marked, *comments.filter(api.Comment.manual_comment != "")]}
        if lost := sorted({name for cell, name in dropped.items() if cell.id in by_hand}):
            raise CourseError(
                f"These cells of {assignment.name} were removed, renamed or changed in kind, but have manual marks or "
                f"comments: {', '.join(lost)}. Nothing was changed. Put them back, or clear those in the formgrader."
            )
        grades.delete()
        comments.delete()
        for cell in dropped:
            db.delete(cell)
        db.flush()
        for notebook in notebooks.values():
            db.expire(notebook)
    for name in notebooks.keys() - {master.name for master in assignment.masters}:
        db.query(api.SubmittedNotebook).filter_by(notebook_id=notebooks[name].id).delete()
        notebooks[name].assignment.notebooks.remove(notebooks[name])
        db.delete(notebooks[name])


def _record_cells(db: Any, notebook: Any, master: Master) -> None:
    notebook.kernelspec = json.dumps(master.metadata.get("kernelspec", {}))
    existing = {(type(row), row.name): row for row in _cells(notebook)}
    for cell in master.managed.values():
        for kind, fields in _rows(cell).items():
            if (row := existing.get((kind, cell.name))) is None:
                db.add(row := kind(name=cell.name, notebook=notebook))
            for name, value in fields.items():
                setattr(row, name, value)


def _cells(notebook: Any) -> list[Any]:
    return [*notebook.grade_cells, *notebook.solution_cells, *notebook.task_cells, *notebook.source_cells]


def _rows(cell: MasterCell) -> dict[Any, dict[str, object]]:
    checksum = cell.node.metadata.nbgrader.get("checksum")
    source = {
        "cell_type": cell.type,
        "locked": utils.is_locked(cell.node),
        "source": cell.node.source,
        "checksum": checksum,
    }
    rows: dict[Any, dict[str, object]] = {api.SourceCell: source}
    if cell.is_answer:
        rows[api.SolutionCell] = {}
    if cell.is_graded:
        rows[api.TaskCell if utils.is_task(cell.node) else api.GradeCell] = {
            "max_score": cell.points,
            "cell_type": cell.type,
        }
    return rows
