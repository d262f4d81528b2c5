"""The files of a zip or a folder, refused early if they are unsafe or too large."""

import io
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple

from ctxlab.errors import CourseError
from ctxlab.grading import limits
from ctxlab.grading.files import is_ignored, regular_files

CLUTTER = ("__MACOSX", "._*", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints", "__pycache__", ".git")
_LONGEST_NAME_BYTES = 255


class Damaged(CourseError):
    """A file in a zip that cannot be unpacked."""


class Entry(NamedTuple):
    parts: tuple[str, ...]
    size: int
    modified: float
    read: Callable[[], bytes]


@contextmanager
def open_download(path: Path) -> Iterator[list[Entry]]:
    if path.is_dir():
        entries = []
        for file in regular_files(path, CLUTTER):
            entries.append(_entry(file, file.relative_to(path).parts))
            _check_size(path.name, len(entries), 0)
        _check_size(path.name, len(entries), sum(entry.size for entry in entries))
        yield entries
    elif not path.is_file():
        raise CourseError(f"There is no zip file or folder {path}.")
    elif path.suffix.lower() == ".ipynb":
        yield [_entry(path, (path.name,))]
    else:
        with path.open("rb") as stream:
            yield _unzip(stream, path.name)


def unpack(entry: Entry) -> list[Entry]:
    """A zip that a student handed in."""
    return _unzip(io.BytesIO(entry.read()), entry.parts[-1])


def _entry(file: Path, parts: tuple[str, ...]) -> Entry:
    status = file.stat()
    return Entry(parts, status.st_size, status.st_mtime, file.read_bytes)


def _unzip(stream: IO[bytes], name: str) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        raise CourseError(f"The file names in {name} are not UTF-8. Unpack it, and give the folder instead.") from None
    except zipfile.BadZipFile, EOFError, RuntimeError:
        raise CourseError(f"{name} is not a zip file, or is cut short. Download it again.") from None
    members = archive.infolist()
    # zipfile never reads past a member's declared size, so the declared sizes can be trusted.
    _check_size(name, len(members), sum(member.file_size for member in members))
    entries = []
    for member in members:
        path = PureWindowsPath(member.filename)
        if path.anchor or ".." in path.parts:
            raise CourseError(f"{name} was refused: the path {member.filename!r} leads outside it.")
        if path.parts and not member.is_dir() and not any(is_ignored(part, CLUTTER) for part in path.parts):
            parts = tuple(part.encode()[-_LONGEST_NAME_BYTES:].decode(errors="ignore") for part in path.parts)
            modified = time.mktime((*member.date_time, 0, 0, -1))
            entries.append(Entry(parts, member.file_size, modified, partial(_extract, archive, member, parts[-1])))
    return entries


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    try:
        return archive.read(member)
    except Exception:
        # Each compression method has an error of its own.
        raise Damaged(f"{name} is damaged or encrypted in the download.") from None


def _check_size(name: str, files: int, size: int) -> None:
    if files > limits.DOWNLOAD_FILES or size > limits.DOWNLOAD_BYTES:
        raise CourseError(
            f"{name} was refused: it is over the limit of {limits.DOWNLOAD_BYTES // limits.MB:,} MB unpacked, or of "
            f"{limits.DOWNLOAD_FILES:,} files. Split it, and grade the parts one after another."
        )
