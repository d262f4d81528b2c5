"""A JupyterLab of the test's own, on loopback, with its own settings and trust database."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

from support.course import course_env


@contextmanager
def jupyterlab(root, home, *options):
    """Yields a function from a path on the server to its URL."""
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
    settings = home / "lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"windowingMode": "none"}')
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        *options,
    ]
    env = course_env(root) | dict.fromkeys(folders, str(home))
    with (home / "log").open("w") as log, subprocess.Popen(command, cwd=root, env=env, stderr=log) as server:
        try:
            deadline = time.monotonic() + 120
            while not list(home.glob("jpserver-*-open.html")):
                assert server.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
                time.sleep(0.1)
            about = json.loads(next(home.glob("jpserver-*.json")).read_text())
            yield lambda path: f"{about['url']}{path}?token={about['token']}"
        finally:
            server.terminate()
