"""A lesson's generated files, made afresh from its sources, so that the site never waits for `ctxlab build`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from ctxlab import content
from ctxlab.authoring import outputs
from ctxlab.authoring.build import using_content
from ctxlab.authoring.cases import compile_exercise
from ctxlab.authoring.files import json_bytes
from ctxlab.authoring.model import Lesson
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
from ctxlab.publishing.model import Edition
from ctxlab.writing import write_if_changed

_samples = cache(outputs.sample_outputs)


@contextmanager
def in_scratch_folder(root: Path) -> Iterator[None]:
    """While this lasts, `refresh` writes outside the checkout, and lessons read what it wrote."""
    with tempfile.TemporaryDirectory() as scratch, using_content(root), using_content(Path(scratch)):
        yield


def refresh(edition: Edition, lesson: Lesson) -> outputs.Outputs:
    """The lesson's files in the edition's language. Only what the wheel also holds goes on to the browser."""
    # Figures can compare one sample across languages. A language that fails is reported by its own edition.
    for lang in LANGUAGES:
        with suppress(CourseError):
            _keep(edition, lesson, _samples(lesson, lang))
    generated = outputs.language_outputs(lesson, edition.lang)
    if edition.lang == SOURCE_LANGUAGE:
        checked = {name: exercise for name, exercise in lesson.exercises.items() if exercise.kind != "written"}
        public = {name: compile_exercise(lesson, one, seed=None).public for name, one in checked.items()}
        generated[outputs.content_path(lesson, "exercises")] = json_bytes({"exercises": public})
    _keep(edition, lesson, generated)
    return generated


def _keep(edition: Edition, lesson: Lesson, generated: outputs.Outputs) -> None:
    folder = outputs.content_folder(lesson.root)
    for path, data in generated.items():
        if path.is_relative_to(folder):
            edition.package[f"ctxlab/content/{path.relative_to(folder).as_posix()}"] = data
            write_if_changed(content.FOLDERS[0] / path.relative_to(folder), data)
    content.read.cache_clear()
