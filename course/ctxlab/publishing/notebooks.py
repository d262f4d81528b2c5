"""A lesson or an assignment as a page: the notebook's own cells, with the code run now to give its output."""

import json
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from ctxlab import panels
from ctxlab.authoring.answers import load_answers
from ctxlab.authoring.layout import Part, assignment_parts, exercise_text, exercise_title, lesson_parts
from ctxlab.authoring.markup import split_list
from ctxlab.authoring.model import Exercise, Lesson
from ctxlab.authoring.texts import choice_options, lesson_texts
from ctxlab.errors import CourseError
from ctxlab.i18n import translator
from ctxlab.panels.outline import to_html
from ctxlab.publishing import cells, compiled
from ctxlab.publishing.markup import render
from ctxlab.publishing.model import Edition, Entry, Options, Page


@dataclass
class Task:
    """An exercise's cells, gathered into one card."""

    exercise: Exercise
    title: str
    text: str
    hints: list[str]
    options: list[tuple[str, str]] = field(default_factory=list)
    code: dict[str, str] = field(default_factory=dict)
    solution: str = ""


def add_lesson(edition: Edition, lesson: Lesson, options: Options) -> None:
    lang = edition.lang
    t = translator(lang)
    generated = compiled.refresh(edition, lesson)
    texts = lesson_texts(lesson, lang)
    keys = tuple(exercise.key for exercise in lesson.exercises.values())
    entry = Entry(
        lesson.slug, texts["title"], texts["summary"], lesson.minutes, bool(lesson.cells), bool(lesson.assignment), keys
    )
    pages = []
    for path in entry.paths:
        graded = path.startswith("assignments/")
        parts = assignment_parts(lesson, lang) if graded else lesson_parts(lesson, lang)
        notebook = lesson.assignment_path(lang) if graded else lesson.notebook_path(lang)
        download = f"notebooks/{lang}/{path}.ipynb"
        edition.files[download] = generated[notebook]
        title = t("Assignment: {title}", title=entry.title) if graded and entry.has_lesson else entry.title
        blocks = _blocks(edition, lesson, parts, texts, options)
        values = {"entry": entry, "title": title, "graded": graded, "download": download, "points": lesson.points}
        pages.append(Page(path, title, render("notebook", lang, blocks=blocks, **values), entry.summary))
    edition.pages += pages
    edition.lessons.append(entry)


def widget(edition: Edition, frame: panels.Frame, *, sandbox: bool = False) -> Markup:
    """A frame's outline, and what the page needs to bring it to life."""
    panel = panels.load(frame["panel"])
    t = translator(edition.lang)
    data = json.dumps(frame, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()
    prompt = t(panel.FILE_PROMPT) if hasattr(panel, "FILE_PROMPT") else t("Drop a file here, or choose one")
    html = render(
        "widget",
        edition.lang,
        name=frame["panel"],
        frame=edition.add_by_content("assets/frames", data, ".json"),
        outline=Markup(to_html(frame)),
        sandbox=sandbox,
        has_sandbox=has_sandbox(frame["panel"]),
        file_prompt=prompt if hasattr(panel, "from_files") else "",
    )
    return Markup(html)


def has_sandbox(name: str) -> bool:
    return getattr(panels.load(name), "SANDBOX", True)


def _blocks(
    edition: Edition, lesson: Lesson, parts: list[Part], texts: dict[str, str], options: Options
) -> list[dict[str, Any]]:
    namespace = cells.new_namespace()
    blocks: list[dict[str, Any]] = []

    def run(part: Part) -> list[cells.Output]:
        outputs = cells.run(part.source, namespace)
        if cells.failed(outputs):
            raise CourseError(f"{lesson.folder}: the cell '{part.id}' fails.\n{outputs[-1]['text']}")
        for output in outputs:
            if output["kind"] == "panel":
                output["html"] = widget(edition, output["frame"])
                edition.widgets.setdefault(output["frame"]["panel"], set()).add(lesson.slug)
        return outputs

    for part in parts:
        if part.role in ("language", "setup"):
            run(part)
            blocks.append({"role": "setup", "code": part.source})
        elif part.role in ("code", "quiz"):
            blocks.append({"role": part.role, "code": part.source, "outputs": run(part)})
        elif part.role == "prose":
            blocks.append({"role": "prose", "text": part.source})
        elif part.role == "task":
            assert part.exercise
            blocks.append({"role": "task", "task": _task(part.exercise, texts, edition.lang)})
            if options.worked_solutions:
                blocks[-1]["task"].solution = _solution(lesson, blocks[-1]["task"], edition.lang)
        elif part.exercise:
            blocks[-1]["task"].code[part.role] = part.source
            if part.role in ("given", "answer"):
                run(part)
    return blocks


def _task(exercise: Exercise, texts: dict[str, str], lang: str) -> Task:
    text = exercise_text(exercise, texts, translator(lang))
    task = Task(exercise, exercise_title(exercise, texts), text, split_list(texts.get(f"{exercise.id}.hints", ""))[1])
    if exercise.kind == "choice":
        task.text = split_list(text)[0]
        task.options = [(f'{exercise.id} = "{letter}"', choice) for letter, choice in choice_options(text).items()]
    return task


def _solution(lesson: Lesson, task: Task, lang: str) -> str:
    exercise = task.exercise
    reference = load_answers(lesson, exercise, lang).reference
    if exercise.kind == "choice":
        return dict(task.options)[reference]
    return reference if exercise.kind == "written" else f"````python\n{reference}\n````"
