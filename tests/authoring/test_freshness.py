"""Nothing is marked with a master and a package that do not belong together."""

import json
import shutil

import pytest
from support.course import SAMPLE, sample_sources

from ctxlab.authoring.build import build
from ctxlab.authoring.freshness import require_installed
from ctxlab.authoring.seed import set_private_seed
from ctxlab.errors import CourseError
from ctxlab.grading.course import Course
from ctxlab.grading.master import Assignment
from ctxlab.kit import bundle


def test_a_clone_that_differs_from_the_installed_package_is_refused(tmp_path):
    sample_sources(tmp_path)
    (package := tmp_path / "course/ctxlab").mkdir()
    shutil.copy(bundle.PACKAGE / "__init__.py", package)
    require_installed(tmp_path)
    assert not build(tmp_path, langs=["en"]).problems
    with pytest.raises(CourseError, match=rf"^The installed .*content/{SAMPLE}.* pip install -e \.$"):
        Assignment(Course(tmp_path, SAMPLE))


def test_a_pull_dates_the_private_masters_and_the_changed_task(tmp_path):
    def tasks():
        return json.loads((ours / f"exercises/en/{SAMPLE}/{SAMPLE}.ipynb").read_bytes())["metadata"]["ctxlab"]["tasks"]

    ours, upstream = sample_sources(tmp_path / "ours"), sample_sources(tmp_path / "upstream")
    set_private_seed(ours)
    build(ours, langs=["en"])
    handed_out = tasks()
    english = upstream / f"course/lessons/{SAMPLE}/en.md"
    english.write_text(
        english.read_text("utf-8").replace("<!-- newest.hints", "Sort them.\n\n<!-- newest.hints"), "utf-8"
    )
    build(upstream, langs=["en"])
    shutil.copytree(upstream, ours, dirs_exist_ok=True)
    with pytest.raises(CourseError, match="Run: ctxlab build"):
        Assignment(Course(ours, SAMPLE))
    build(ours, langs=["en"])
    assert Assignment(Course(ours, SAMPLE)).masters[0].metadata.ctxlab.tasks == tasks()
    assert [name for name in handed_out if handed_out[name] != tasks()[name]] == ["newest-test"]
