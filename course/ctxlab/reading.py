"""Reading a file whole, unless it is too large."""

from pathlib import Path

from ctxlab.errors import CourseError


class TooLarge(CourseError):
    """Catch it to say so in other words."""


def read_bytes(path: Path, limit: int) -> bytes:
    """Counts what it reads, since a pipe or a growing file is larger than its stated size."""
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise TooLarge(f"{path} is over the limit of {limit:,} bytes.")
    return content


def read_text(path: Path, limit: int) -> str:
    """UTF-8 as any editor saves it: with or without a byte order mark, and with any line ending."""
    try:
        return read_bytes(path, limit).decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        how = 'as "CSV UTF-8"' if path.suffix == ".csv" else "in that encoding"
        raise CourseError(f"{path} is not UTF-8. Save it again {how}.") from None
