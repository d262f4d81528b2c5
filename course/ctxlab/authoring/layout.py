"""The cells of a lesson and of an assignment in one language, in plain Markdown. Notebooks and the site show these."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ctxlab.authoring.loader import lesson_slugs
from ctxlab.authoring.markup import split_list
from ctxlab.authoring.model import Cell, Exercise, Lesson
from ctxlab.authoring.texts import choice_options, lesson_texts
from ctxlab.i18n import Translator, translator

MARKDOWN_ROLES = ("title", "prose", "task", "written", "footer")


class Part(NamedTuple):
    """Roles: those above, and the code roles language, setup, code, quiz, given, answer and check."""

    id: str
    role: str
    source: str
    exercise: Exercise | None = None


def lesson_parts(lesson: Lesson, lang: str) -> list[Part]:
    t, texts = translator(lang), lesson_texts(lesson, lang)
    about = t.plural("About {n} minute.", "About {n} minutes.", lesson.minutes)
    how = t("Run each cell in turn with `Shift+Enter`.")
    opening = f"# {texts['title']}\n\n{texts['summary']}\n\n{about}\n{how}"
    links = []
    if lesson.assignment:
        links.append(
            f"[{t('The assignment for this lesson')}](../../exercises/{lang}/{lesson.slug}/{lesson.slug}.ipynb)"
        )
    if following := _next_lesson(lesson):
        links.append(f"[{t('The next lesson')}]({following}.ipynb)")
    return [
        Part("title", "title", opening),
        Part("language", "language", f'import ctxlab\n\nctxlab.use("{lang}")'),
        *_body(lesson, lesson.cells, texts, t),
        _footer(links, t),
    ]


def assignment_parts(lesson: Lesson, lang: str) -> list[Part]:
    t, texts = translator(lang), lesson_texts(lesson, lang)
    if lesson.cells:
        heading = t("Assignment: {title}", title=texts["title"])
        about = t(
            "Write each answer in its cell, run it, then run the check below it. A check that fails offers hints. "
            "The marks come from further, hidden cases of the same tasks."
        )
        links = [f"[{t('Back to the lesson')}]({lesson.slug}.ipynb)"]
    else:
        heading, about, links = texts["title"], texts["summary"], []
    closing = t("Before you hand in, restart the kernel, run all the cells, and save.")
    return [
        Part("title", "title", f"# {heading}\n\n{about}\n\n{closing}"),
        Part("setup", "setup", "import ctxlab"),
        Part("language", "language", f'ctxlab.use("{lang}")'),
        *_body(lesson, lesson.assignment, texts, t),
        _footer(links, t),
    ]


def exercise_title(exercise: Exercise, texts: Mapping[str, str]) -> str:
    return texts[f"{exercise.id}.task"].partition("\n")[0].lstrip("# ")


def exercise_text(exercise: Exercise, texts: Mapping[str, str], t: Translator) -> str:
    """The task below its title, and how long an answer to expect."""
    text = texts[f"{exercise.id}.task"].partition("\n")[2].strip()
    match exercise.lines:
        case [n]:
            return text + "\n\n" + t.plural("About {n} line of code.", "About {n} lines of code.", n)
        case [low, high]:
            return text + "\n\n" + t("Lines of code: {low} to {high}.", low=low, high=high)
    return text


def _next_lesson(lesson: Lesson) -> str | None:
    later = (slug for slug in lesson_slugs(lesson.root) if slug > lesson.slug)
    return next((slug for slug in later if (lesson.folder.parent / slug / "lesson.py").exists()), None)


def _footer(links: list[str], t: Translator) -> Part:
    notice = t("These texts were written by a language model and have had no review by a native speaker.")
    return Part(
        "footer", "footer", "\n\n".join(filter(None, ["***", "\n".join(f"- {link}" for link in links), notice]))
    )


def _body(lesson: Lesson, cells: tuple[Cell, ...], texts: Mapping[str, str], t: Translator) -> Iterator[Part]:
    number = 0
    for cell in cells:
        if cell.kind == "prose":
            yield Part(cell.id, "prose", texts[cell.name])
        elif cell.kind == "exercise":
            number += 1
            yield from _exercise(lesson.exercises[cell.name], number, texts, t)
        else:
            yield Part(cell.id, cell.kind, cell.source)


def _exercise(exercise: Exercise, number: int, texts: Mapping[str, str], t: Translator) -> Iterator[Part]:
    title = exercise_title(exercise, texts)
    task = exercise_text(exercise, texts, t)
    if exercise.kind == "choice":
        options = "\n".join(f"- `{letter}` {text}" for letter, text in choice_options(task).items())
        task = f"{split_list(task)[0]}\n\n{options}"
    if not exercise.graded:
        task = f"## {t('Your turn: {title}', title=title)}\n\n{task}"
    elif exercise.kind == "written":
        how = t("Optional credit. Double-click the next cell, then click inside it and write your answer.")
        task = f"## {number}. {title}\n\n{task}\n\n{how}"
    else:
        task = f"## {number}. {title}\n\n**{t.plural('{n} point', '{n} points', exercise.points)}**\n\n{task}"
    yield Part(f"{exercise.id}-task", "task", task, exercise)
    if exercise.kind == "written":
        yield Part(exercise.answer_cell_id, "written", exercise.stub, exercise)
        return
    if exercise.given:
        yield Part(f"{exercise.id}-given", "given", exercise.given.source, exercise)
    yield Part(exercise.answer_cell_id, "answer", exercise.stub, exercise)
    yield Part(exercise.test_cell_id, "check", f'ctxlab.check("{exercise.key}")', exercise)
