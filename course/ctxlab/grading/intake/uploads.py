"""Whose each file of a download is, going by Moodle's, Canvas's or a teacher's way of naming them."""

import re
from dataclasses import dataclass, field

from ctxlab.grading.intake.download import Entry
from ctxlab.grading.intake.names import plain
from ctxlab.grading.notebook import notebook_stem

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
_CANVAS = re.compile(r"(?P<name>[^_]*)_(?P<late>(?i:late)_)?(?P<number>\d+)_(?P<upload>\d{3,})_(?P<file>.+)")
_COPY = re.compile(r" ?\(\d+\)$|-Copy\d+$| - Copy$| copy$")


@dataclass(eq=False)
class Upload:
    """One student's files. `system` is moodle, canvas or files; `number` is the student's number in the first two."""

    system: str
    number: str
    name: str
    late: bool = False
    entries: list[Entry] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.system}:{self.number or self.name}"


def sort_out(entries: list[Entry], assignment: str, notebooks: list[str]) -> tuple[list[Upload], list[str]]:
    """The uploads, and the files that are nobody's."""
    titles = sorted({assignment, *notebooks}, key=len, reverse=True)
    uploads: dict[str, Upload] = {}
    strays = []
    entries = _without_wrapper(entries, titles)
    from_canvas = _is_from_canvas(entries, titles)
    for entry in entries:
        upload, parts = _owner(entry.parts, assignment, titles, from_canvas)
        if upload is None:
            strays.append(plain("/".join(entry.parts)))
            continue
        known = uploads.setdefault(upload.key, upload)
        known.late |= upload.late
        known.entries.append(entry._replace(parts=parts))
    return sorted(uploads.values(), key=lambda upload: upload.key), strays


def _without_wrapper(entries: list[Entry], titles: list[str]) -> list[Entry]:
    """Zipping a folder puts everything inside one more folder, which must not be taken for a student."""
    while entries and all(len(entry.parts) > 1 and entry.parts[0] == entries[0].parts[0] for entry in entries):
        inner = [entry.parts[1] for entry in entries if notebook_stem(entry.parts[-1]) is not None]
        is_one_student = inner and all(_COPY.sub("", notebook_stem(name) or name) in titles for name in inner)
        if _MOODLE.fullmatch(entries[0].parts[0]) or (is_one_student and len(set(inner)) <= len(titles)):
            break
        entries = [entry._replace(parts=entry.parts[1:]) for entry in entries]
    return entries


def _is_from_canvas(entries: list[Entry], titles: list[str]) -> bool:
    """A teacher's own names can look the same, as in hw_2027_001_ada, and must not all become student 2027."""
    names = [entry.parts[0] for entry in entries if notebook_stem(entry.parts[0]) is not None]
    found = [match for name in names if (match := _CANVAS.fullmatch(name))]
    students = {(match["name"], match["number"]) for match in found}
    is_one_prefix = len(found) > len(titles) and len({name for name, _ in students} - {""}) == 1 == len(students)
    return not is_one_prefix and not any(name in titles for name, _ in students)


def _owner(
    parts: tuple[str, ...], assignment: str, titles: list[str], from_canvas: bool
) -> tuple[Upload | None, tuple[str, ...]]:
    for index, part in enumerate(parts):
        if found := _MOODLE.fullmatch(part):
            rest = parts[index + 1 :] or (found["file"].strip(".") or "file",)
            return Upload("moodle", found["number"], plain(found["name"])), rest
    if len(parts) > 1:
        rest = parts[2:] if parts[1] == assignment and len(parts) > 2 else parts[1:]
        return Upload("files", "", plain(parts[0])), rest
    if from_canvas and (found := _CANVAS.fullmatch(parts[0])):
        return Upload("canvas", found["number"], plain(found["name"]), bool(found["late"])), (
            found["file"].strip(".") or "file",
        )
    stem = parts[0][:-4] if parts[0].lower().endswith(".zip") else notebook_stem(parts[0])
    if stem is None:
        return None, parts
    name = _COPY.sub("", plain(stem))
    for title in titles:
        name = re.sub(rf"(?<![^\W_]){re.escape(title)}(?![^\W_])", "", name, flags=re.IGNORECASE)
    # With no name in it, "ps1 (2)" is not a second version of "ps1" but another student's file.
    return Upload("files", "", name.strip(" _-.") or plain(stem)), parts
