"""Builds the languages side by side, in fresh processes: lessons run code, and `mkdocs serve` must see it change."""

import gc
import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import repeat
from multiprocessing import get_context

from ctxlab.i18n import LANGUAGES
from ctxlab.publishing.model import Edition, Options


@contextmanager
def building_editions(options: Options) -> Iterator[Iterator[Edition]]:
    """Starts at once, so that the caller can do other work before it takes the results."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        yield pool.map(_build, LANGUAGES, repeat(options))


def _build(lang: str, options: Options) -> Edition:
    # Simulations make millions of small objects and few cycles: by default, collecting takes an eighth of the build.
    gc.set_threshold(200_000)
    # Slow to import, and of no use to the process that waits.
    from ctxlab.publishing import edition

    # What a cell prints is published, so it must not find the builder's own sessions and settings.
    with tempfile.TemporaryDirectory() as nobody:
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "CLAUDE_CONFIG_DIR", "CODEX_HOME"), nobody))
        return edition.build(lang, options)
