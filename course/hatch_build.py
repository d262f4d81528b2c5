"""Adds every language's notebooks to the wheel and the sdist. An editable install reads them from the clone."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Notebooks(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        clone = Path(self.root)
        bundled_files = runpy.run_path(str(clone / "course/ctxlab/kit/bundle.py"))["bundled_files"]
        for name, path in bundled_files(clone).items():
            in_sdist = path.relative_to(clone).as_posix()
            build_data["force_include"][str(path)] = name if self.target_name == "wheel" else in_sdist
