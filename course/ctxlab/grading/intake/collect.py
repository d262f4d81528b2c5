"""Copy a download into submitted/. A submission that it replaces is kept among the reports."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.course import Course
from ctxlab.grading.files import regular_files
from ctxlab.grading.intake.download import CLUTTER, Damaged, Entry, open_download, unpack
from ctxlab.grading.intake.identity import identify
from ctxlab.grading.intake.names import as_id, choices_for, plain
from ctxlab.grading.intake.receipt import Receipt, Receipts
from ctxlab.grading.intake.roster import Person
from ctxlab.grading.intake.uploads import Upload, sort_out
from ctxlab.grading.master import Master
from ctxlab.grading.matching import best_match
from ctxlab.grading.notebook import Unreadable, notebook_stem, parse_notebook


def collect(
    course: Course, download: Path, masters: list[Master], roster: list[Person], known: list[Person]
) -> list[str]:
    """Returns what the teacher should be told. `known` is the gradebook's students."""
    if course.root.resolve().is_relative_to(download.resolve()):
        raise CourseError(f"{download} holds the course itself. Put the submissions in a folder of their own.")
    with open_download(download) as entries:
        uploads, strays = sort_out(entries, course.assignment, [master.name for master in masters])
        if not any(notebook_stem(e.parts[-1]) is not None or _is_zip(e) for u in uploads for e in u.entries):
            raise CourseError(f"There are no notebooks in {download}.")
        if _is_for_another_assignment(entries, masters):
            raise CourseError(f"None of the notebooks in {download} is for {course.assignment}. Nothing was changed.")
        receipts = Receipts(course)
        students = _assign_ids(course, uploads, receipts, roster, known)
        # Saved first, so that a run that is killed here gives out the same ids next time.
        receipts.save()
        replaced = 0
        for upload, student in students.items():
            files, problems = _contents(upload)
            replaced += _store(course, student, files)
            receipts[student] = receipts[student]._replace(problems=tuple(problems))
        receipts.save()
    remarks = [f"Not from any student, and left out: {', '.join(strays[:10])}."] if strays else []
    if replaced:
        remarks.append(f"Submissions replaced: {replaced}. The earlier ones are in {course.reports / 'replaced'}.")
    return remarks


def _is_for_another_assignment(entries: list[Entry], masters: list[Master]) -> bool:
    """One wrong notebook is a student's slip. Nothing but wrong ones is the teacher's, and would replace good work."""
    foreign = 0
    for entry in entries:
        if (stem := notebook_stem(entry.parts[-1])) is not None:
            with suppress(Unreadable, Damaged):
                best = best_match(masters, parse_notebook(entry.size, entry.read), stem)
                if not best.master.graded or (best.evidence and not best.names_another_assignment):
                    return False
                foreign += 1
    return foreign > 1


def _assign_ids(
    course: Course, uploads: list[Upload], receipts: Receipts, roster: list[Person], known: list[Person]
) -> dict[Upload, str]:
    fresh = {upload: Receipt(upload.system, upload.number, upload.name, late=upload.late) for upload in uploads}
    earlier = {receipt.key: student for student, receipt in receipts.items()}
    students = {upload: earlier[upload.key] for upload in uploads if upload.key in earlier}
    for upload, student in students.items():
        receipts[student] = fresh[upload]._replace(listed_as=receipts[student].listed_as)
    on_roster, unsure = identify(list(fresh.values()), roster)
    listed = {r: r._replace(listed_as=roster[on_roster[r]].id) if r in on_roster else r for r in fresh.values()}
    # Those who came earlier in this assignment count too, though a killed run left them out of the gradebook.
    known = known + [Person(s, r.name) for s, r in receipts.items() if s not in {person.id for person in known}]
    in_gradebook, _ = identify([listed[r] for r in fresh.values() if r not in unsure], known)
    taken = {name.casefold() for name in [*receipts, *course.submitters(), *(person.id for person in known)]}
    reserved = {as_id(person.id).casefold() for person in roster}
    for upload, unlisted in fresh.items():
        if upload in students:
            continue
        receipt = listed[unlisted]
        student = known[in_gradebook[receipt]].id if receipt in in_gradebook else ""
        if receipt.listed_as and student.casefold() in reserved - {as_id(receipt.listed_as).casefold()}:
            student = ""
        owner = receipts.get(student)
        is_a_namesake = student in students.values() or (owner and owner.number and owner.system == upload.system)
        if not student or is_a_namesake or not _is_folder_name(student):
            base = as_id(receipt.listed_as or (upload.number if upload.system == "canvas" else upload.name))
            barred = taken if receipt.listed_as else taken | reserved
            student = next(choice for choice in choices_for(base, upload.number) if choice.casefold() not in barred)
        taken.add(student.casefold())
        students[upload] = student
        receipts[student] = receipt
    return students


def _is_folder_name(name: str) -> bool:
    return Path(name).name == name and not name.startswith(".")


def _is_zip(entry: Entry) -> bool:
    return entry.parts[-1].lower().endswith(".zip")


def _contents(upload: Upload) -> tuple[dict[Path, tuple[bytes, float]], list[str]]:
    entries, problems = upload.entries, []
    too_large = f"The submission is over the limit of {limits.SUBMISSION_BYTES // limits.MB} MB."
    if sum(entry.size for entry in entries) > limits.SUBMISSION_BYTES:
        return {}, [too_large]
    if all(notebook_stem(entry.parts[-1]) is None for entry in entries):
        try:
            entries = [inner for entry in entries for inner in (unpack(entry) if _is_zip(entry) else [entry])]
        except CourseError as error:
            problems.append(plain(str(error)))
        if sum(entry.size for entry in entries) > limits.SUBMISSION_BYTES:
            return {}, [too_large]
    # Support files are looked for beside the notebook, however deep the student's own folders go.
    folders = [entry.parts[:-1] for entry in entries if notebook_stem(entry.parts[-1]) is not None]
    top = min(folders, key=len, default=())
    files: dict[Path, tuple[bytes, float]] = {}
    for entry in entries:
        path = Path(*(entry.parts[len(top) :] if entry.parts[: len(top)] == top else entry.parts))
        # Only nbgrader's own exchange may say when work was handed in.
        if upload.system != "files" and path.name.lower() == "timestamp.txt":
            continue
        names = (path.with_stem(f"{path.stem} ({n})") if n else path for n in count())
        try:
            files[next(name for name in names if name not in files)] = (entry.read(), entry.modified)
        except Damaged as error:
            problems.append(plain(str(error)))
    return files, problems


def _store(course: Course, student: str, files: dict[Path, tuple[bytes, float]]) -> bool:
    """Returns whether an earlier, different submission was replaced."""
    folder = course.submitted(student)
    if folder.is_dir():
        present = {path.relative_to(folder): path.read_bytes() for path in regular_files(folder, CLUTTER)}
        wanted = {name: content for name, (content, _) in files.items()}
        if present == {name: present[name] for name in present.keys() & {Path("timestamp.txt")}} | wanted:
            return False
    staging = course.reports / ".incoming"
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(parents=True)
    for name, (content, modified) in files.items():
        try:
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
            os.utime(staging / name, (modified, modified))
        except FileExistsError, NotADirectoryError, IsADirectoryError:
            continue  # The zip gives one name to both a file and a folder.
    replacing = folder.exists()
    if replacing:
        shelf = course.reports / "replaced" / student
        shelf.mkdir(parents=True, exist_ok=True)
        shutil.move(folder, next(path for n in count(1) if not (path := shelf / str(n)).exists()))
    folder.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(staging, folder)
    return replacing
