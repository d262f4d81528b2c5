"""Builds the languages side by side, in fresh processes: lessons run code, and `mkdocs serve` must see it change."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

from ctxlab.i18n import LANGUAGES
from ctxlab.publishing.model import Edition, Options


def build_editions(options: Options) -> dict[str, Edition]:
    with ProcessPoolExecutor(min(len(LANGUAGES), os.cpu_count() or 1), get_context("spawn")) as pool:
        return dict(zip(LANGUAGES, pool.map(_build, LANGUAGES, repeat(options)), strict=True))


def _build(lang: str, options: Options) -> Edition:
    # Slow to import, and of no use to the process that waits.
    from ctxlab.publishing import edition

    # What a cell prints is published, so it must not find the builder's own sessions and settings.
    with tempfile.TemporaryDirectory() as nobody:
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "CLAUDE_CONFIG_DIR", "CODEX_HOME"), nobody))
        return edition.build(lang, options)
