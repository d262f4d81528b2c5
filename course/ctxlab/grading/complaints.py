"""Runs in a submission's process, and tells what a test writes to stderr from what the student's code writes."""

import sys
from pathlib import Path
from types import FrameType
from typing import Any

from ctxlab.grading.session import Role


class Complaints:
    def __init__(self, shell: Any, own_files: list[str]) -> None:
        self.begin("", "given")
        self._student_files = {str(Path(name).absolute()) for name in own_files}
        self._cache, shell.compile.cache = shell.compile.cache, self._note_cell
        self._write, sys.stderr.write = sys.stderr.write, self._note_text  # type: ignore[method-assign]

    def begin(self, source: str, role: Role) -> None:
        self._source, self._role = source, role
        self.by_test = False

    def _note_cell(self, *arguments: Any, **options: Any) -> str:
        filename: str = self._cache(*arguments, **options)
        if self._role == "student":
            self._student_files.add(filename)
        return filename

    def _note_text(self, text: str) -> int:
        if self._role == "test" and text and not self.by_test:
            frame: FrameType | None = sys._getframe()
            while frame and not self._excuses(frame):
                frame = frame.f_back
            self.by_test = frame is None
        return self._write(text)

    def _excuses(self, frame: FrameType) -> bool:
        # A warning about the student's code can come up later, from the garbage collector or a library.
        is_warning = frame.f_code.co_filename.endswith("warnings.py") and "warn(" not in self._source
        return is_warning or frame.f_code.co_filename in self._student_files
