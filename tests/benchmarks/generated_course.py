"""A clone of the project whose course is generated from the sample lesson. Everything in it grows with `scale`."""

import compileall
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generated import chance
from measuring import CTXLAB, RUN, Time, answers, process, scratch
from support.course import ROOT, SAMPLE
from support.site import sample_project

from ctxlab.publishing import npm

LESSONS = 1 if RUN.quick else 3
# The first lesson has these exercises beside the sample's, quizzes of so many options, and a window widget.
FIRST, EXERCISES, OPTIONS, REQUESTS = "01-generated", 10, 3, 200
SCENARIO = "generated"


class Course(NamedTuple):
    root: Path
    first_build: Time | None = None

    @property
    def env(self):
        """Makes the clone's package the installed one."""
        return {"PYTHONPATH": str(self.root / "course")}

    def ctxlab(self, *words):
        return process(*CTXLAB, *words, cwd=self.root, env=self.env)


REAL = Course(ROOT)


@cache
def course(scale):
    root = sample_project(scratch())
    for name in ("ctxlab", "messages", "scenarios"):
        shutil.copytree(ROOT / "course" / name, root / "course" / name)
    shutil.copy(ROOT / "course/glossary.csv", root / "course")
    compileall.compile_dir(root / "course/ctxlab", quiet=1)
    for number in range(1, LESSONS * scale + 1):
        _add_lesson(root, f"{number:02}-generated", chance(scale, number))
    for folder in ("course/lessons", "solutions"):
        shutil.rmtree(root / folder / SAMPLE)
    _enlarge(root, scale)
    _add_scenario(root, scale)
    made = Course(root)
    made.ctxlab("build", "--stamp", "all", "--only", root / "course/lessons")
    made.ctxlab("build", "--stamp", "all", "--only", root / "solutions")
    return made._replace(first_build=made.ctxlab("build"))


@cache
def site(of):
    """Its folder, and the time that it took to build. What npm fetches once is not timed."""
    npm.install(of.root / "site/vendor")
    folder = scratch()
    return folder, process(sys.executable, "-m", "mkdocs", "build", "--strict", "-d", folder, cwd=of.root, env=of.env)


def _add_lesson(root, slug, draw):
    for folder in (root / "course/lessons", root / "solutions"):
        for path in shutil.copytree(folder / SAMPLE, folder / slug, ignore=lambda *_: ["__pycache__"]).rglob("*.*"):
            source = path.read_text("utf-8").replace(SAMPLE, slug)
            # So that no lesson repeats another's sentences or code.
            if path.suffix == ".md":
                source = re.sub(r"(?m)(?=[.。]$)", f" {draw.randrange(10**6)}", source)
            elif path.suffix == ".py":
                source = re.sub(r"(?m)^def .*:$", rf"\g<0>  # {draw.randrange(10**6)}", source)
            path.write_text(source, "utf-8")


def _append(path, text):
    path.write_text(f"{path.read_text('utf-8')}\n{text}\n", "utf-8")


def _enlarge(root, scale):
    lesson, private = root / "course/lessons" / FIRST, root / "solutions" / FIRST / "private"
    names, quizzes = [f"newest_{n}" for n in range(EXERCISES * scale)], [f"q{n}" for n in range(answers())]
    for name in names:
        for folder in (lesson / "exercises", private):
            (folder / f"{name}.py").write_text((folder / "newest.py").read_text("utf-8").replace("newest", name))
    _append(lesson / "assignment.py", "\n".join(f"# %% exercise {name}\n" for name in names))
    about = lesson / "lesson.toml"
    about.write_text(about.read_text("utf-8").replace('"newest"', str(["newest", *names])[1:-1]), "utf-8")
    cells = lesson / "lesson.py"
    window = f'# %%\nctxlab.show("window", scenario="long", requests={REQUESTS * scale})\n\n'
    cells.write_text(window + cells.read_text("utf-8") + "".join(f"\n# %% quiz {name}\n" for name in quizzes), "utf-8")
    for path in lesson.glob("*.md"):
        prose = path.read_text("utf-8")
        blocks = "".join(re.findall(r"(?ms)^<!-- newest\..*?(?=^<!-- |\Z)", prose))
        _append(path, "".join(re.sub("(<!-- |`)newest", rf"\g<1>{name}", blocks) for name in names))
        question, wrong, right = re.search(
            r"(?s)quiz\.first_guess[^\n]*\n(.*?)(- \[ \].*?)(- \[x\].*?\n\n)", prose
        ).groups()
        for name in quizzes:
            others = "".join(wrong.replace("]", f"] {name}.{n}", 1) for n in range(1, OPTIONS * scale))
            _append(path, f"<!-- quiz.{name} -->\n{question}{others}{right}")


def _add_scenario(root, scale):
    """A written story's words and its one decision, around other routine work."""
    folder = shutil.copytree(root / "course/scenarios/auth-bug", root / "course/scenarios" / SCENARIO)
    path, draw = folder / "scenario.toml", chance(scale, SCENARIO)
    source = re.sub(r"seed = \d+", lambda _: f"seed = {draw.randrange(10**6)}", path.read_text("utf-8"))
    path.write_text(re.sub(r"requests = (\d+)", lambda found: f"requests = {int(found[1]) * scale}", source), "utf-8")
