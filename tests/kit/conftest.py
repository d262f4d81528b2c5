import pytest
from support.course import sample_course


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return sample_course(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def on_sample(sample, monkeypatch):
    """Commands run in this process take the sample for the installed course."""
    monkeypatch.setattr("ctxlab.kit.bundle.course_root", lambda: sample)
    monkeypatch.setenv("CTXLAB_CONTENT", str(sample / "course/ctxlab/content"))
