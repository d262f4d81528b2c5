"""One student's folder in submitted/, made ready to run."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from nbgrader.utils import parse_utc

from ctxlab.grading import limits
from ctxlab.grading.course import Course
from ctxlab.grading.files import regular_files
from ctxlab.grading.master import Assignment, Master
from ctxlab.grading.matching import Match, best_match
from ctxlab.grading.notebook import Unreadable, notebook_stem, read_notebook
from ctxlab.grading.notes import Note, Status, private, shared
from ctxlab.grading.repair import Rebuilt, rebuild
from ctxlab.grading.session import Files
from ctxlab.i18n import N_

_MAX_NOTEBOOKS = 50


@dataclass(eq=False)
class Submission:
    student: str
    notes: list[Note] = field(default_factory=list)
    notebooks: list[Rebuilt] = field(default_factory=list)
    files: Files = field(default_factory=dict)
    own_files: list[str] = field(default_factory=list)
    timestamp: datetime | None = None


def read_submission(course: Course, assignment: Assignment, student: str) -> Submission:
    submission = Submission(student)
    folder = course.submitted(student)
    paths = [] if folder.is_symlink() else list(regular_files(folder, [*course.ignore, "._*"]))
    notebooks = [path for path in paths if notebook_stem(path.name) is not None]
    if sum(path.stat().st_size for path in paths) > limits.SUBMISSION_BYTES or len(notebooks) > _MAX_NOTEBOOKS:
        limit = f"{limits.SUBMISSION_BYTES // limits.MB} MB and {_MAX_NOTEBOOKS} notebooks"
        submission.notes.append(private(Status.unreadable, f"The submission is over the limit of {limit}."))
        return submission
    _choose_notebooks(submission, assignment, notebooks)
    if not submission.notebooks:
        others = ", ".join(path.name for path in paths[:5]) or "no files"
        reasons = [note._replace(status=Status.unreadable) for note in submission.notes]
        submission.notes = reasons or [private(Status.unreadable, f"There is no notebook, only: {others}.")]
        return submission
    given = {name: file for name, file in assignment.support.items() if name not in assignment.students_may_edit}
    reserved = {Path(name) for name in (*given, *(f"{master.name}.ipynb" for master in assignment.masters))}
    folders = {parent for name in reserved for parent in name.parents}
    for path in paths:
        name = path.relative_to(folder)
        if path not in notebooks and name not in folders and reserved.isdisjoint((name, *name.parents)):
            submission.files[name.as_posix()] = (path.read_bytes(), path.stat().st_mode & 0o777)
    submission.own_files = list(submission.files)
    modules = {re.sub(r"(\.pyc?|/__init__\.py)$", "", name) for name in submission.own_files}
    if shadowed := ", ".join(sorted(modules & assignment.installed_imports)):
        submission.notes.append(private(Status.review, f"Possible tampering: a file stands in for {shadowed}."))
    submission.files |= given
    _read_timestamp(submission)
    return submission


def _read_timestamp(submission: Submission) -> None:
    content, _ = submission.files.get("timestamp.txt", (b"", 0))
    try:
        # nbgrader reads a detached offset such as " +0200" as 200 seconds.
        text = re.sub(r" (?=[+-]\d\d:?\d\d$)", "", content.decode("utf-8-sig").strip())
        submission.timestamp = parse_utc(text or None)
    except ValueError, OverflowError:
        submission.notes.append(private(Status.review, "timestamp.txt holds no date, so lateness was not checked."))


def _choose_notebooks(submission: Submission, assignment: Assignment, paths: list[Path]) -> None:
    candidates: dict[Master, list[tuple[Path, Match]]] = {master: [] for master in assignment.masters}
    unreadable, foreign = [], []
    for path in paths:
        try:
            notebook = read_notebook(path)
        except Unreadable as reason:
            unreadable.append(f"{path.name} {reason}.")
            continue
        best = best_match(assignment.masters, notebook, path.stem)
        if best.names_another_assignment:
            foreign.append(f"{path.name} is the notebook of {notebook.assignment[:60]}, not of this assignment.")
        elif best.has_graded_cells or (not best.master.graded and best.master.name == path.stem):
            candidates[best.master].append((path, best))
        else:
            foreign.append(f"{path.name} has none of this assignment's cells.")
    absent = [master for master, found in candidates.items() if not found]
    submission.notes += [private(Status.review, text) for text in unreadable]
    submission.notes += [private(Status.review if absent else Status.graded, text) for text in foreign]
    for master, found in candidates.items():
        if found:
            submission.notebooks.append(_choose_one(submission, master, found))
    if submission.notebooks:
        message = N_("The notebook `{name}` was not handed in, and scores 0.")
        submission.notes += [shared(Status.graded, message, name=f"{master.name}.ipynb") for master in absent]


def _choose_one(submission: Submission, master: Master, found: list[tuple[Path, Match]]) -> Rebuilt:
    def preference(candidate: tuple[Path, Match]) -> tuple[object, ...]:
        path, matched = candidate
        order = (path.stat().st_mtime // 2, len(path.name), path.name)
        return matched.evidence > 0, matched.is_answered, path.stem == master.name, *order

    path, chosen = max(found, key=preference)
    sources = [cell.source for cell in chosen.notebook.cells]
    rivals = [p.name for p, m in found if m.is_answered and [cell.source for cell in m.notebook.cells] != sources]
    if rivals:
        message = f"Several versions were handed in: {path.name} was graded, and not {', '.join(rivals)}."
        submission.notes.append(private(Status.review, message))
    elif len(found) > 1:
        submission.notes.append(private(Status.graded, f"Graded from the file {path.name}."))
    if master.graded and not chosen.evidence:
        message = f"{path.name} may belong to another assignment: only the names of its cells match."
        submission.notes.append(private(Status.review, message))
    return rebuild(chosen)
