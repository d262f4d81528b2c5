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
    """Bring the gradebook into line with the masters, as `nbgrader generate_assignment` does."""
    db = gradebook.db
    query = db.query(api.Assignment).options(load_only(api.Assignment.name, api.Assignment.duedate))
    entry = query.filter_by(name=assignment.name).one_or_none()
    if entry is None:
        db.add(entry := api.Assignment(assignment.name, course_id=gradebook.course_id))
    notebooks = {notebook.name: notebook for notebook in entry.notebooks}
    recorded = {name: {(type(cell), cell.name) for cell in _cells(notebook)} for name, notebook in notebooks.items()}
    wanted = {
        master.name: {(kind, cell.name) for cell in master.managed.values() for kind in _rows(cell)}
        for master in assignment.masters
    }
    if notebooks and recorded != wanted:
        if db.query(api.SubmittedAssignment.id).filter_by(assignment_id=entry.id).first():
            raise CourseError(
                f"Notebooks or nbgrader cells of {assignment.name} were added, removed or renamed after work was "
                "graded. Go back to the version that was handed out. Or keep a copy of the gradebook and start again "
                f"with `nbgrader db assignment remove {assignment.name} --force`, which deletes its manual marks."
            )
        for notebook in notebooks.values():
            for row in [*_cells(notebook), notebook]:
                db.delete(row)
        db.flush()
        db.expire(entry)
        notebooks = {}
    with db.no_autoflush:
        for master in assignment.masters:
            if master.name not in notebooks:
                db.add(notebook := api.Notebook(name=master.name, assignment=entry))
                notebooks[master.name] = notebook
            _record_cells(db, notebooks[master.name], master)
    db.commit()
    return entry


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
