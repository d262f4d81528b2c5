"""An instructor's commands, on the sample course."""

import os
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from support.course import SAMPLE
from support.site import mkdocs, sample_project
from support.site_secrets import published_text, secrets


def git(folder, *words):
    subprocess.run(["git", *map(str, words)], cwd=folder, check=True, capture_output=True)


def test_gh_deploy_with_worked_solutions_publishes_answers_but_no_hidden_test(tmp_path):
    project = sample_project(tmp_path / "course", worked_solutions="true")
    git(tmp_path, "init", "--bare", "origin.git")
    git(project, "init")
    git(project, "config", "user.name", "Teacher")
    git(project, "config", "user.email", "teacher@example.org")
    git(project, "commit", "--allow-empty", "-m", "Start")
    git(project, "remote", "add", "origin", tmp_path / "origin.git")
    done = mkdocs(project, "gh-deploy", "--strict")
    assert done.returncode == 0, done.stderr
    git(tmp_path, "clone", "--branch", "gh-pages", "origin.git", "published")

    site = tmp_path / "published"
    assert (site / ".nojekyll").exists() and list(site.glob("assets/python/*/pyodide.asm.wasm"))
    assert "A new topic" in (site / "manual/index.html").read_text("utf-8")
    text, secret = published_text(site), secrets(project)
    assert secret.answers and [answer for answer in secret.answers if answer not in text] == []
    assert secret.never and [one for one in secret.never if one in text] == []


def test_serve_rebuilds_when_a_lesson_changes_and_warns_of_what_it_leaves_out(tmp_path):
    project = sample_project(tmp_path)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, encoding="utf-8") as server:

        def log_until(words):
            lines = []
            for line in server.stderr:
                lines.append(line)
                if words in line:
                    return "".join(lines)
            pytest.fail("".join(lines))

        def lesson():
            return build_opener(ProxyHandler({})).open(f"http://{address}/lessons/{SAMPLE}/").read().decode()

        try:
            assert "WARNING -" not in log_until("Serving on")
            assert "A freshly edited question" not in lesson()
            source = project / "course/lessons" / SAMPLE / "en.md"
            header = "<!-- quiz.first_guess -->\n"
            source.write_text(
                source.read_text("utf-8").replace(header, f"{header}A freshly edited question. "), "utf-8"
            )
            log = log_until("Documentation built")
            assert "A freshly edited question" in lesson()
            assert f"WARNING -  {SAMPLE} is left out of the 'he' site" in log and "outdated" in log
        finally:
            server.terminate()


def test_a_missing_npm_is_named(tmp_path):
    project = sample_project(tmp_path)
    # Other pins than the cached ones, so that npm is needed.
    (project / "site/vendor/package.json").write_text("{}")
    done = mkdocs(project, "build", PATH=os.devnull)
    assert done.returncode == 1 and "npm is not on PATH" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("option", ["worked_solutions", "draft"])
def test_a_quoted_false_is_refused(tmp_path, option):
    done = mkdocs(sample_project(tmp_path, **{option: '"false"'}), "build")
    assert done.returncode == 1 and "without quotes" in done.stderr


def test_the_workflow_uploads_what_a_strict_build_writes(root):
    steps = yaml.safe_load((root / ".github/workflows/pages.yml").read_text())["jobs"]["publish"]["steps"]
    config = yaml.load((root / "mkdocs.yml").read_text(), yaml.BaseLoader)
    assert "mkdocs build --strict" in [step.get("run") for step in steps]
    assert [step["with"]["path"] for step in steps if "upload-pages" in step.get("uses", "")] == [config["site_dir"]]
