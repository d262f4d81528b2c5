import pytest
from support.agent_logs import ClaudeLog

from ctxlab import logs


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may read the real agents' folders."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def log():
    log = ClaudeLog()
    log.user("Fix the login.")
    return log


@pytest.fixture
def read(log, tmp_path):
    return lambda: logs.read(log.save(tmp_path))
