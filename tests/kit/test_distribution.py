"""The wheel, the sdist and the handout, built from a copy of the real course with the sample lesson added."""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from contextlib import contextmanager

import nbformat
import psutil
import pytest
from playwright.sync_api import expect
from support.course import SAMPLE, answered_notebook
from support.widget_checks import runs_left_to_right

from ctxlab.authoring.blocks import read_blocks
from ctxlab.cli import main
from ctxlab.i18n import LANGUAGES

ASSIGNMENT = f"exercises/he/{SAMPLE}/{SAMPLE}.ipynb"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(project, hook, folder):
    name = run(sys.executable, "-c", f"import hatchling.build as b; print(b.{hook}({str(folder)!r}))", cwd=project)
    return folder / name.strip()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def clone(root, sample, tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    for source in (root, sample):
        for name in ("course", "exercises", "solutions"):
            if (source / name).exists():
                shutil.copytree(source / name, clone / name, dirs_exist_ok=True, ignore=lambda *_: ["__pycache__"])
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(root / name, clone)
    # A sixth language, with no edit to pyproject.toml.
    with (clone / "course/ctxlab/i18n/languages.toml").open("a") as manifest:
        manifest.write('en-GB = { name = "British", direction = "ltr", cldr = "en_GB", site = "en" }\n')
    shutil.copytree(clone / "course/en", clone / "course/en-GB")
    # What an instructor leaves lying about.
    folder = (clone / ASSIGNMENT).parent
    (folder / ".ipynb_checkpoints").mkdir()
    for stray in (f".ipynb_checkpoints/{SAMPLE}-checkpoint.ipynb", f"{SAMPLE}-Copy1.ipynb"):
        shutil.copy(clone / f"solutions/{SAMPLE}/{SAMPLE}.ipynb", folder / stray)
    return clone


@pytest.fixture(scope="module")
def wheel(clone):
    return build(clone, "build_wheel", clone / "dist")


@pytest.fixture(scope="module")
def sdist(clone):
    return build(clone, "build_sdist", clone / "dist")


class Installed:
    """A wheel outside the checkout, run by a student whose PATH has no Python and whose locale is C."""

    def __init__(self, wheel, home):
        self.home = home / "הקורס שלי"
        self.home.mkdir()
        target = self.home / "site packages"
        run(sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "-t", target, wheel)
        self.command = [sys.executable, target / "bin/ctxlab"]
        self.env = {"HOME": str(self.home), "PYTHONPATH": str(target), "LANG": "C", "LC_ALL": "C", "PATH": os.defpath}

    def __call__(self, *arguments):
        return run(*self.command, *arguments, env=self.env, cwd=self.home)


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return Installed(wheel, tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def handout(installed):
    installed("handout", "--lang", "he", "-o", "handout.zip")
    return unzipped((installed.home / "handout.zip").read_bytes())


def words(name, content):
    """A file's text with JSON's escapes undone and all spacing removed."""
    if name.endswith((".whl", ".zip")):
        return "".join(words(*item) for item in unzipped(content).items())
    text = content.decode(errors="ignore")
    if name.endswith((".json", ".ipynb")):
        text = "".join(json.loads(string) for string in re.findall(r'"(?:[^"\\]+|\\.)*+"', text))
    return "".join(text.split())


@pytest.fixture(scope="module")
def secrets(clone):
    found = []
    for master in clone.glob("solutions/*/*.ipynb"):
        for cell in nbformat.read(master, as_version=4).cells:
            found += re.findall(r"BEGIN HIDDEN TESTS(.*)### END HIDDEN", cell.source, re.S)
            if cell.cell_type == "code" and cell.metadata.get("nbgrader", {}).get("solution"):
                found.append(re.sub(r"### (BEGIN|END) SOLUTION", "", cell.source))
    for private in clone.glob("solutions/*/private/*.md"):
        found += [block.text.strip("`") for name, block in read_blocks(private).items() if name.endswith(".answer")]
    for private in clone.glob("solutions/*/private/*.py"):
        found += re.findall(r"^# %% hidden\n(.*?)(?=^# %%|\Z)", private.read_text("utf-8"), re.S | re.M)
    return {"".join(secret.split()) for secret in found if secret.strip()}


def leaks(files, secrets):
    text = "".join(words(*item) for item in files.items())
    return {secret for secret in secrets if secret in text}


def test_nothing_secret_is_distributed(clone, wheel, sdist, handout, secrets):
    private = {path.name: path.read_bytes() for path in (clone / "solutions" / SAMPLE).rglob("*.*") if path.is_file()}
    found = leaks(private, secrets)
    assert all(any(sign in secret for secret in found) for sign in ("ctxlab.grade(", "defnewest(", "defhidden("))
    with tarfile.open(sdist) as archive:
        sources = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}
    for files in (unzipped(wheel.read_bytes()), sources, handout):
        assert leaks(files, secrets) == set()
        assert not [name for name in files if re.search("solutions/|private/|checkpoint|Copy1", name)]


def test_the_wheel_has_every_language(wheel):
    names = set(unzipped(wheel.read_bytes()))
    assert {name.split("/")[0].split("-")[0] for name in names} == {"ctxlab"}
    assert f"ctxlab/bundled/course/en-GB/{SAMPLE}.ipynb" in names
    for lang in LANGUAGES:
        assert f"ctxlab/bundled/course/{lang}/{SAMPLE}.ipynb" in names
        assert f"ctxlab/bundled/exercises/{lang}/{SAMPLE}/{SAMPLE}.ipynb" in names


def test_the_sdist_builds_the_same_wheel(wheel, sdist, tmp_path):
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path, filter="data")
    rebuilt = build(next(tmp_path.iterdir()), "build_wheel", tmp_path / "dist")
    assert hashlib.sha256(rebuilt.read_bytes()).digest() == hashlib.sha256(wheel.read_bytes()).digest()


def test_an_editable_install_only_points_at_the_clone(clone, tmp_path):
    files = unzipped(build(clone, "build_editable", tmp_path).read_bytes())
    assert [content.decode().strip() for name, content in files.items() if "dist-info" not in name] == [
        str(clone / "course")
    ]


def test_the_installed_wheel_starts_and_checks(installed, sample):
    assert "העותק שלכם" in installed("start", "--lang", "he", "--dir", "תיקייה חדשה", "--no-open")
    path = installed.home / "תיקייה חדשה" / ASSIGNMENT
    assert path.is_file()
    nbformat.write(answered_notebook(sample, SAMPLE, "he"), path)
    assert "המטלה מוכנה להגשה" in installed("check", path)


def test_the_handout_installs_with_no_clone(handout, wheel, tmp_path):
    name = next(name for name in handout if name.endswith(".whl"))
    own_wheel = tmp_path / name.partition("/")[2]
    own_wheel.write_bytes(handout[name])
    read_me = handout["ctxlab-handout/README.html"].decode()
    assert '<html lang="he" dir="rtl">' in read_me
    assert f"pip install {own_wheel.name}" in read_me
    assert f"ctxlab-handout/originals/{ASSIGNMENT}" in handout
    packages = [
        {name: content for name, content in unzipped(each.read_bytes()).items() if name.startswith("ctxlab/")}
        for each in (own_wheel, wheel)
    ]
    assert packages[0] == packages[1]
    student = Installed(own_wheel, tmp_path)
    student("start", "--lang", "he", "--no-open")
    assert (student.home / "ctxlab-course" / ASSIGNMENT).is_file()


def test_a_clone_hands_out_its_own_course_unless_an_assignment_was_solved_in_it(
    clone, sample, secrets, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(shutil.copytree(clone, tmp_path / "clone"))
    assert main(["handout", "-o", "all.zip"]) == 0
    files = unzipped((tmp_path / "clone/all.zip").read_bytes())
    assert {f"ctxlab-handout/README.{lang}.html" for lang in LANGUAGES} < set(files)
    assert f"ctxlab-handout/originals/{ASSIGNMENT}" in files
    assert leaks(files, secrets) == set()
    nbformat.write(answered_notebook(sample, SAMPLE, "he"), ASSIGNMENT)
    assert main(["handout", "--lang", "ar", "-o", "ar.zip"]) == 1
    assert f"{ASSIGNMENT} has been run or edited" in capsys.readouterr().err
    assert not (tmp_path / "clone/ar.zip").exists()


@pytest.mark.parametrize("name", [ASSIGNMENT, f"course/he/{SAMPLE}.ipynb"])
def test_an_answer_in_a_new_cell_with_its_output_cleared_is_not_handed_out(
    clone, sample, tmp_path, monkeypatch, capsys, name
):
    monkeypatch.chdir(shutil.copytree(sample, tmp_path / "clone"))
    shutil.copytree(clone / "course/ctxlab/i18n", "course/ctxlab/i18n")
    shutil.copy(clone / "course/glossary.csv", "course")
    notebook = nbformat.read(name, 4)
    nbformat.write(notebook, name)
    assert main(["handout", "-o", "only-saved.zip"]) == 0
    notebook.cells.append(nbformat.v4.new_code_cell("def newest(sizes, keep): return sizes[len(sizes) - keep :]"))
    nbformat.write(notebook, name)
    assert main(["handout", "-o", "solved.zip"]) == 1
    assert f"{name} has been run or edited" in capsys.readouterr().err


@contextmanager
def started(installed):
    env = {**installed.env, "BROWSER": "true", "JUPYTER_PORT": "0", "JUPYTER_TOKEN": "", "JUPYTER_PREFER_ENV_PATH": "0"}
    command = [*installed.command, "start", "--lang", "he"]
    with subprocess.Popen(command, env=env, cwd=installed.home, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server, next(line.strip() for line in server.stdout if "?token=" in line)
        finally:
            server.terminate()


def test_start_opens_a_private_lab_whatever_the_users_configuration(installed, browser, tmp_path):
    config = installed.home / ".jupyter/jupyter_server_config.json"
    config.parent.mkdir(exist_ok=True)
    config.write_text('{"ServerApp": {"ip": "127.0.0.2", "token": ""}, "IdentityProvider": {"token": ""}}')
    other_python = installed.home / ".local/share/jupyter/kernels/python3/kernel.json"
    other_python.parent.mkdir(parents=True)
    other_python.write_text('{"argv": ["false"], "display_name": "Another Python", "language": "python"}')

    with started(installed) as (server, url), browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        origin = url.partition("/lab")[0]
        listening = [each.laddr.ip for each in psutil.Process(server.pid).net_connections() if each.status == "LISTEN"]
        assert listening == ["127.0.0.1"]
        assert context.request.get(f"{origin}/api/contents").status == 403

        page = context.new_page()
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(url)
        first_lesson = min(path.name for path in (installed.home / "ctxlab-course/course/he").glob("*.ipynb"))
        expect(page.locator(".lm-DockPanel .lm-TabBar-tab.jp-mod-current")).to_have_text(first_lesson, timeout=60_000)
        expect(page.locator(".jp-Notebook [dir=rtl] h1")).to_be_visible(timeout=30_000)
        expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=60_000)
        expect(page.locator("#jp-splash, #jupyterlab-splash")).to_have_count(0, timeout=30_000)
        page.screenshot(path=tmp_path / "start.png")

        # A student's own answer has no direction markup, and starts with a Hebrew letter.
        page.locator(".jp-Notebook [dir=rtl] h1").click()
        page.keyboard.press("b")
        page.keyboard.press("m")
        page.locator(".jp-MarkdownCell.jp-mod-active .cm-content").fill("תשובה על tokens")
        page.keyboard.press("Shift+Enter")
        assert not runs_left_to_right(page.locator(".jp-RenderedMarkdown > p", has_text="תשובה על tokens"))

        assert not re.search("nbgrader|Validate|Extension Manager|Jupyter news", page.inner_text("body"), re.I)
        expect(page.locator("[title^='Extension Manager'], [title*='Create Assignment']")).to_have_count(0)
        assert not [address for address in requested if re.search("/lab/api/(news|update|extensions)", address)]
        assert {address.partition("?")[0][: len(origin)] for address in requested if "://" in address[:8]} == {origin}
        for extension in ("formgrader", "assignments", "formgraders"):
            assert context.request.get(f"{origin}/{extension}").status == 404
        kernels = context.request.get(f"{origin}/api/kernelspecs").json()["kernelspecs"]
        assert [kernel["spec"]["argv"][0] for kernel in kernels.values()] == [sys.executable]
    assert list(config.parent.iterdir()) == [config]
