"""Small, ordinary nbgrader courses, and classes that hand in to them."""

import copy
import csv
import json
import os
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

TASKS = {
    "double": ("2 * x", "double(2) == 4", "double(-7071) == -14142"),
    "square": ("x * x", "square(3) == 9", "square(-7072) == 50013184"),
    "negate": ("-x", "negate(1) == -1", "negate(-7073) == 7073"),
    "halve": ("x / 2", "halve(3) == 1.5", "halve(7074) == 3537"),
    "root": ("math.sqrt(x)", "math.isclose(root(4), 2)", "root(7075 * 7075) == 7075"),
    "scale": ("FACTOR * x", "scale(1) == FACTOR", "scale(7076) == 70760"),
}
SECRET_COMMENT = "the-masters-own-way"
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def cell(source, name=None, kind="code", points=None, **flags):
    made = {"cell_type": kind, "metadata": {}, "source": source, "id": f"id-{name or os.urandom(4).hex()}"}
    if kind == "code":
        made |= {"outputs": [], "execution_count": None}
    if name:
        about = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
        made["metadata"]["nbgrader"] = (
            about | flags | {"grade_id": name} | ({} if points is None else {"points": points})
        )
    return made


def solution(name, body=None):
    body = f"    ### BEGIN SOLUTION\n    return {body or 'x'}  # {SECRET_COMMENT}\n    ### END SOLUTION"
    return cell(f"def {name}(x):\n{body}", name, solution=True)


def check(name, source, points=2):
    return cell(source, name, points=points, grade=True, locked=True)


def master_cells(tasks=TASKS):
    """25 cells: six tasks of 2 points and an essay of 3."""
    cells = [cell("# Arithmetic", kind="markdown"), cell("Answer every task.", kind="markdown")]
    cells.append(cell("import math\nFACTOR = 10", "setup", locked=True))
    for name in tasks:
        body, visible, hidden = TASKS[name]
        test = f"assert {visible}\n### BEGIN HIDDEN TESTS\nassert {hidden}\n### END HIDDEN TESTS"
        cells += [cell(f"## Write `{name}`", kind="markdown"), solution(name, body), check(f"test_{name}", test)]
    cells.append(cell("## Explain", kind="markdown"))
    cells.append(cell(f"Because {SECRET_COMMENT}.", "essay", "markdown", 3, grade=True, solution=True))
    return [*cells, cell("That is all.", kind="markdown"), cell("Hand in this file.", kind="markdown")]


class Work:
    """A student's copy of a released notebook."""

    def __init__(self, notebook):
        self.notebook = copy.deepcopy(notebook)
        self.cells = self.notebook["cells"]

    def __getitem__(self, name):
        return next(found for found in self.cells if found["metadata"].get("nbgrader", {}).get("grade_id") == name)

    def answer(self, **sources):
        for name, source in sources.items():
            self[name]["source"] = source
        return self

    def solve(self, wrong=(), essay=None):
        for name in TASKS.keys() & {found["id"].removeprefix("id-") for found in self.cells}:
            self.answer(**{name: f"def {name}(x):\n    return {0 if name in wrong else TASKS[name][0]}"})
        return self.answer(essay=essay) if essay else self

    def add(self, source, before=None, kind="code"):
        self.cells.insert(self.cells.index(self[before]) if before else len(self.cells), cell(source, kind=kind))
        return self

    def delete(self, *names):
        for name in names:
            self.cells.remove(self[name])
        return self

    def encode(self):
        return json.dumps(self.notebook, ensure_ascii=False).encode()


class Classroom:
    def __init__(self, root, notebooks=None, config="", assignment="ps1"):
        self.root, self.assignment = Path(root), assignment
        self.source = self.root / "source" / assignment
        self.source.mkdir(parents=True)
        (self.root / "nbgrader_config.py").write_text(f"c = get_config()\n{config}\n")
        self._released = {}
        for name, cells in (notebooks or {assignment: master_cells()}).items():
            self.write_master(name, cells)

    def write_master(self, name, cells):
        from nbformat import from_dict
        from nbgrader import preprocessors as steps

        master = {"cells": cells, "metadata": KERNEL, "nbformat": 4, "nbformat_minor": 5}
        (self.source / f"{name}.ipynb").write_text(json.dumps(master))
        released = from_dict(copy.deepcopy(master))
        for step in ("LockCells", "ClearSolutions", "ClearHiddenTests", "ClearMarkScheme", "ComputeChecksums"):
            released, _ = getattr(steps, step)().preprocess(released, {})
        self._released[name] = json.loads(json.dumps(released))

    def work(self, notebook=None):
        return Work(self._released[notebook or self.assignment])

    def hand_in(self, student, content, filename=None):
        path = self.root / "submitted" / student / self.assignment / (filename or f"{self.assignment}.ipynb")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def grade(self, download=None, roster=None, timeout=20, engine=None, jobs=2):
        """In this process, which has imported nbgrader already."""
        from ctxlab.grading.pipeline import Options, grade
        from ctxlab.grading.sandbox.client import Sandbox

        with closing(engine or Sandbox()) as running:
            self.summary = grade(Options(self.assignment, self.root, download, roster, jobs, timeout), running, max)
        return self.rows()

    def command(self, *arguments):
        return [sys.executable, "-m", "ctxlab", "grade", self.assignment, "--course", self.root, *map(str, arguments)]

    def rows(self):
        return grade_rows(self.root, self.assignment)

    def feedback(self, student):
        (page,) = (self.root / "feedback" / student / self.assignment).glob("*.html")
        return page.read_text("utf-8")

    def autograded(self, student):
        return Work(json.loads((self.root / "autograded" / student / self.assignment / "ps1.ipynb").read_bytes()))

    def gradebook(self):
        from nbgrader.api import Gradebook

        return Gradebook(f"sqlite:///{self.root / 'gradebook.db'}")

    def query(self, sql):
        with closing(sqlite3.connect(self.root / "gradebook.db")) as database:
            return database.execute(sql).fetchall()

    def cell_scores(self):
        rows = self.query(
            "SELECT student_id, notebook.name, base_cell.name, auto_score, needs_manual_grade, late_submission_penalty "
            "FROM grade JOIN base_cell ON base_cell.id = cell_id JOIN notebook ON notebook.id = base_cell.notebook_id "
            "JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id "
            "JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id"
        )
        return {row[:3]: row[3:] for row in rows}

    def stock(self, *arguments, stderr=None):
        """Start stock nbgrader."""
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        command = [sys.executable, "-m", "nbgrader", *arguments, "--log-level=ERROR"]
        return subprocess.Popen(
            command, cwd=self.root, env={**os.environ, "PATH": path}, stdout=subprocess.DEVNULL, stderr=stderr
        )


def grade_rows(root, assignment):
    with (root / "reports" / assignment / "grades.csv").open(encoding="utf-8-sig", newline="") as stream:
        return {row["student_id"]: row for row in csv.DictReader(stream)}


def make_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, bytes) else content.encode())
    return path


def outcome(row):
    return row["score"], row["status"]
