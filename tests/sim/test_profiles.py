"""The profiles' folder, as a teacher leaves it."""

import shutil

import pytest

from ctxlab import sim
from ctxlab.errors import CourseError
from ctxlab.sim import profiles


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(profiles.DATA / "profiles", tmp_path / "profiles")
    monkeypatch.setattr(profiles, "DATA", tmp_path)
    return tmp_path / "profiles"


def test_stray_files_are_not_profiles(folder):
    for name in (".DS_Store", "._1m.toml", "1m.toml~"):
        (folder / name).touch()
    (folder / ".ipynb_checkpoints").mkdir()
    assert profiles.data_names(".toml", "profiles") == sorted(sim.PROFILES)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('like = "200k"\nwindoe = 500_000', "windoe"),
        ('like = "200k"\nwindow = 500,000', "line 2"),
        ('like = "200k"\nwindow = "500K"', "`window`.*500K"),
        ('like = "300k"', "`like`.*200k"),
        ('like = "own"', "`like`.*200k"),
        ("window = 500_000", "reserve"),
    ],
)
def test_a_faulty_profile_names_its_file_and_the_fault(folder, monkeypatch, text, fault):
    (folder / "own.toml").write_text(text)
    monkeypatch.setattr(profiles, "PROFILES", (*sim.PROFILES, "own"))
    with pytest.raises(CourseError, match=f"own.toml.*{fault}"):
        sim.profile("own")
