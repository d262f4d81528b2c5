"""What must stay off the site, and everything that is on it, in a form in which the two can be compared."""

import html
import re
import zipfile
from typing import NamedTuple

from support.course import load_lessons

from ctxlab.authoring.build import using_content
from ctxlab.authoring.cases import compile_exercise
from ctxlab.authoring.markup import split_list
from ctxlab.authoring.seed import PUBLIC_SEED
from ctxlab.authoring.texts import private_texts
from ctxlab.publishing import compiled
from ctxlab.publishing.model import Edition


class Secrets(NamedTuple):
    answers: list[str]
    never: list[str]


def squeezed(text):
    """Letters and digits alone, which survive any quoting, escaping or highlighting."""
    return re.sub(r"\\n|[\W_]", "", text)


def secrets(root):
    found = Secrets([], [squeezed("BEGIN HIDDEN TESTS")])
    with using_content(root), compiled.in_scratch_folder(root):
        for lesson in load_lessons(root):
            compiled.refresh(Edition("he"), lesson)
            for name, exercise in lesson.exercises.items():
                if exercise.kind == "written":
                    private = private_texts(lesson, "en")
                    found.answers.append(squeezed(re.sub(r"(?m)^\d+\. ", "", private[f"{name}.answer"])))
                    found.never.append(squeezed("".join(split_list(private[f"{name}.rubric"])[1])))
                elif exercise.kind != "choice":
                    one = compile_exercise(lesson, exercise, PUBLIC_SEED)
                    found.answers.append(squeezed(one.answers.reference))
                    if one.answers.hidden:
                        found.never.append(squeezed(one.answers.hidden.source))
                        unseen = [case for case in one.hidden if case not in one.public["cases"]]
                        found.never.extend(map(squeezed, sorted(unseen, key=len)[-3:]))
    return found


def published_text(site):
    """Every page and data file, and every member of an archive."""
    parts = set()
    for path in site.rglob("*"):
        if path.suffix in (".bin", ".zip") and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                members = [name for name in archive.namelist() if name.startswith("ctxlab/") or ".ipynb" in name]
                parts |= {archive.read(name).decode("utf-8", "ignore") for name in members}
        elif path.suffix == ".html":
            page = path.read_text("utf-8")
            code = re.findall(r'data-(?:code|check)="([^"]*)"', page)
            parts |= {html.unescape(text) for text in (re.sub("<[^>]*>", "", page), *code)}
        elif path.suffix in (".json", ".ipynb", ".bin", ".md", ".py", ".txt", ".toml"):
            parts.add(path.read_bytes().decode("utf-8", "ignore"))
    return " ".join(map(squeezed, parts))
