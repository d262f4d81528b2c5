"""What the build of one language hands to MkDocs."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ctxlab.i18n import SOURCE_LANGUAGE


@dataclass(frozen=True)
class Options:
    """`extra.course` in mkdocs.yml."""

    root: Path
    pages: Path
    worked_solutions: bool = False
    time_limit: int = 20
    draft: bool = False


@dataclass
class Page:
    """`path` is the same in every language: "index", "glossary", "lessons/01-tokens"."""

    path: str
    title: str
    html: str
    description: str = ""
    wide: bool = False
    toc: list[Any] = field(default_factory=list)
    links: set[str] = field(default_factory=set)
    sections: list[dict[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """A lesson, as lists and menus show it."""

    slug: str
    title: str
    summary: str
    minutes: int
    has_lesson: bool
    has_assignment: bool
    exercises: tuple[str, ...]

    @property
    def number(self) -> int:
        return int(self.slug[:2])

    @property
    def paths(self) -> list[str]:
        return [f"lessons/{self.slug}"] * self.has_lesson + [f"assignments/{self.slug}"] * self.has_assignment


@dataclass
class Edition:
    """One language's pages and files. A problem is something that had to be left out."""

    lang: str
    pages: list[Page] = field(default_factory=list)
    lessons: list[Entry] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    # Files for the browser's copy of the package, by their path in it.
    package: dict[str, bytes] = field(default_factory=dict)
    # Each panel that a lesson shows, in that order, with the lessons that show it.
    widgets: dict[str, set[str]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def add_by_content(self, folder: str, data: bytes, suffix: str) -> str:
        path = f"{folder}/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        self.files[path] = data
        return path


def located(lang: str, path: str) -> str:
    return path if lang == SOURCE_LANGUAGE else f"{lang}/{path}"


def url_of(lang: str, path: str) -> str:
    """From the site's root, with no leading slash."""
    return f"/{located(lang, path)}/".removesuffix("index/").removeprefix("/")
