"""A lesson's words in one language: complete, checked, and with the figures filled in."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from ctxlab.authoring import glossary
from ctxlab.authoring.blocks import CODE_SPAN, FIGURE, load_blocks
from ctxlab.authoring.files import Problems, read_source
from ctxlab.authoring.markup import split_list, unwrap
from ctxlab.authoring.model import Lesson
from ctxlab.authoring.percent import Section, blame
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, translator

_OPTION = re.compile(r"\[([ xX])\] +([^\n]+)\n(.+)", re.DOTALL)
_WHOLE_FENCE = re.compile(r"(`{3,})[^\n]*\n(.*)\n\1", re.DOTALL)
_LISTS = (".hints", ".rubric", ".comments")


@lru_cache
def lesson_texts(lesson: Lesson, lang: str) -> dict[str, str]:
    needed = ["title", "summary"]
    needed += [cell.name for cell in lesson.cells + lesson.assignment if cell.kind == "prose"]
    needed += [f"quiz.{cell.name}" for cell in lesson.cells + lesson.assignment if cell.kind == "quiz"]
    open_ended = ["sample.", "cues."]
    for name, exercise in lesson.exercises.items():
        needed.append(f"{name}.task")
        if exercise.rules:
            needed += [f"{name}.hints", f"{name}.debrief"]
            open_ended.append(f"{name}.wrong.")
    return _load(lesson, lesson.folder, lang, needed, tuple(open_ended))


@lru_cache
def private_texts(lesson: Lesson, lang: str) -> dict[str, str]:
    parts = {"written": ("rubric", "answer", "comments"), "text": ("answer",)}
    needed = [f"{name}.{part}" for name, exercise in lesson.exercises.items() for part in parts.get(exercise.kind, ())]
    return _load(lesson, lesson.private_folder, lang, needed, ()) if needed else {}


def samples(lesson: Lesson, lang: str) -> dict[str, dict[str, Any]]:
    """These need no figures, so figures may be computed from them."""
    blocks = load_blocks(lesson.folder, lang)
    cues = with_prefix(blocks, "cues.")
    return {
        "samples": {name: raw(text) for name, text in with_prefix(blocks, "sample.").items()},
        "cues": {name: list(filter(None, map(str.strip, text.split("\n")))) for name, text in cues.items()},
    }


def with_prefix(texts: Mapping[str, str], prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): text for name, text in texts.items() if name.startswith(prefix)}


def raw(text: str) -> str:
    """A block that is not Markdown may be fenced, to keep its layout in an editor."""
    fenced = _WHOLE_FENCE.fullmatch(text)
    return fenced[2] if fenced and fenced[1] not in fenced[2] else text


def parse_quiz(text: str) -> dict[str, Any]:
    question, items = split_list(text)
    found = [option for item in items if (option := _OPTION.fullmatch(item))]
    if not question or len(found) < max(2, len(items)) or all(option[1] == " " for option in found):
        raise CourseError(
            "write a question, then options as '- [ ] text' or '- [x] text' (right), each explained on the next line."
        )
    if "```" in text or re.search(r"\*\*|\]\(", CODE_SPAN.sub("", text)):
        raise CourseError("a quiz is plain text and `code`, with no bold, links or fences.")
    options = [{"text": option[2].strip(), "correct": option[1] != " ", "why": unwrap(option[3])} for option in found]
    return {"question": unwrap(question), "options": options}


def choice_options(task: str) -> dict[str, str]:
    return dict(zip(ascii_lowercase, split_list(task)[1], strict=False))


def _load(lesson: Lesson, folder: Path, lang: str, needed: list[str], open_ended: tuple[str, ...]) -> dict[str, str]:
    texts = load_blocks(folder, lang)
    figures = _figures(lesson, lang)
    problems = [f"the block '{name}' is missing." for name in needed if name not in texts]
    english = load_blocks(folder, SOURCE_LANGUAGE)
    for name, text in texts.items():
        if name not in needed and not name.startswith(open_ended):
            problems.append(f"nothing uses the block '{name}'. Add it to lesson.py or assignment.py, or remove it.")
        elif not name.startswith(("sample.", "cues.")):
            faults = [f"figures.py has no figure '{key}'." for key in FIGURE.findall(text) if key not in figures]
            faults += _shape_problems(lesson, name, text, english[name])
            if not LANGUAGES[lang].derived_from:
                faults += glossary.problems(text, lang)
            problems += [f"the block '{name}': {fault}" for fault in faults]
    Problems.raise_any(f"{folder / lang}.md: {problem}" for problem in problems)
    return {name: FIGURE.sub(lambda found: figures.get(found[1], found[0]), text) for name, text in texts.items()}


def _shape_problems(lesson: Lesson, name: str, text: str, english: str) -> Iterator[str]:
    owner, _, part = name.partition(".")
    if name == "title" and "\n" in text:
        yield "write it on one line."
    elif owner == "quiz" and part:
        try:
            marks = [[option["correct"] for option in parse_quiz(quiz)["options"]] for quiz in (text, english)]
        except CourseError as error:
            yield str(error)
        else:
            if marks[0] != marks[1]:
                yield "its options are not marked as the English ones are."
    elif part == "task" and "\n" not in text:
        yield "write the exercise's title on the first line and the task below it."
    elif name.endswith(_LISTS) or (part == "task" and lesson.exercises[owner].kind == "choice"):
        before, items = split_list(text)
        if len(items) < 2 or (before and part != "task"):
            yield "it needs a list of two or more items" + (" at its end." if part == "task" else ", and nothing else.")
        elif len(items) != len(split_list(english)[1]):
            yield "its list is not as long as the English one."


def _figures(lesson: Lesson, lang: str) -> dict[str, str]:
    path = lesson.folder / "figures.py"
    return _computed(path, read_source(path), lang) if path.exists() else {}


@cache
def _figures_module(path: Path, source: str) -> dict[str, Any]:
    """Run once, so that what it computes at the top serves every language."""
    return Section((), source, path, 1).run({"__name__": __name__, "__file__": str(path)})


@cache
def _computed(path: Path, source: str, lang: str) -> dict[str, str]:
    t = translator(lang)
    module = _figures_module(path, source)
    with blame(path):
        figures = dict(module["figures"](t))
    for name, value in figures.items():
        if type(value) not in (int, str):
            raise CourseError(f"{path}: format '{name}' with t.number, t.short, t.money or t.percent.")
    return {name: value if isinstance(value, str) else t.number(value) for name, value in figures.items()}


def forget_figures() -> None:
    """Call when what figures are computed from may have changed."""
    _figures_module.cache_clear()
    _computed.cache_clear()
