"""A student's own copy of the course. A file is replaced only while it is still as we wrote it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from ctxlab.errors import InputError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, Translator
from ctxlab.kit import bundle, fingerprint
from ctxlab.writing import write_if_changed

SETTINGS = ".ctxlab"
_RECORD = f"{SETTINGS}/copied.json"
_FORMAT = 1


@dataclass
class Copy:
    folder: Path
    first_lesson: str
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    # The kept files of which this release has another version.
    outdated: list[str] = field(default_factory=list)

    def report(self, t: Translator) -> list[str]:
        lines = [t("Your copy of the course is in `{folder}`.", folder=self.folder)]
        if self.added:
            lines.append(t("Notebooks added: {count}.", count=len(self.added)))
        if self.refreshed:
            lines.append(t("Untouched notebooks updated to this release: {count}.", count=len(self.refreshed)))
        if self.kept:
            lines.append(t("Notebooks with your work, kept as they are: {count}.", count=len(self.kept)))
        if self.outdated:
            lines.append(t("These have a newer version. To get it, rename your file and run `ctxlab start` again:"))
            lines += [f"  {name}" for name in self.outdated]
        return lines


def last_language(folder: Path) -> str:
    return _read_record(folder)[0]


def language_around(path: Path) -> str:
    """The language of the student's copy that `path` lies in."""
    folders = (folder for folder in path.resolve().parents if (folder / _RECORD).is_file())
    return next(map(last_language, folders), SOURCE_LANGUAGE)


def copy_course(root: Path, lang: str, folder: Path) -> Copy:
    lessons = bundle.lessons(root, lang)
    if not lessons:
        raise InputError("This installation has no lessons in {language}.", language=LANGUAGES[lang].name)
    copy = Copy(folder, lessons[0].relative_to(root).as_posix())
    _, written = _read_record(folder)
    try:
        for name, source in bundle.notebooks(root, lang).items():
            target, release = folder / name, _fingerprint(source)
            if not (target.exists() or target.is_symlink()):
                write_if_changed(target, source.read_bytes())
                copy.added.append(name)
            elif (current := _fingerprint(target)) != release:
                if current is None or current != written.get(name) or target.is_symlink():
                    copy.kept.append(name)
                    if written.get(name, release) != release:
                        copy.outdated.append(name)
                    continue
                write_if_changed(target, source.read_bytes())
                copy.refreshed.append(name)
            written[name] = release
        record = {"format": _FORMAT, "language": lang, "files": written}
        write_if_changed(folder / _RECORD, json.dumps(record, indent=1).encode())
    except OSError as error:
        raise InputError(
            "Cannot write in `{folder}` ({reason}). Choose another folder with `--dir`.",
            folder=folder,
            reason=error.strerror,
        ) from None
    return copy


def _read_record(folder: Path) -> tuple[str, dict[str, str | None]]:
    """With no usable record, every file that differs counts as the student's work."""
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        if record["format"] == _FORMAT and record["language"] in LANGUAGES:
            return record["language"], dict(record["files"])
    except OSError, ValueError, LookupError, TypeError:
        pass
    return SOURCE_LANGUAGE, {}


def _fingerprint(notebook: Path) -> str | None:
    try:
        return fingerprint.of_cells(json.loads(notebook.read_bytes())["cells"])
    except OSError, ValueError, LookupError, TypeError:
        return None
