"""The files that are generated from one lesson."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ctxlab.authoring import notebooks
from ctxlab.authoring.cases import Compiled, compile_exercise, draw_hidden
from ctxlab.authoring.files import Problems, json_bytes
from ctxlab.authoring.layout import exercise_title
from ctxlab.authoring.markup import split_list, to_html
from ctxlab.authoring.model import Exercise, Lesson
from ctxlab.authoring.proofs import grader_problems
from ctxlab.authoring.texts import lesson_texts, parse_quiz, private_texts, samples, with_prefix
from ctxlab.errors import CourseError
from ctxlab.i18n import SOURCE_LANGUAGE

Outputs = dict[Path, bytes]


def content_folder(root: Path) -> Path:
    return root / "course" / "ctxlab" / "content"


def content_path(lesson: Lesson, name: str) -> Path:
    return content_folder(lesson.root) / lesson.slug / f"{name}.json"


def sample_outputs(lesson: Lesson, lang: str) -> Outputs:
    return {content_path(lesson, f"samples.{lang}"): json_bytes(samples(lesson, lang))}


def proven_exercises(lesson: Lesson, seed: str, earlier: Mapping[str, Compiled] | None = None) -> dict[str, Compiled]:
    """Every autograded exercise, compiled. Refuses a grader that marks any known answer wrongly.

    `earlier` is the result for another seed, whose visible cases need not be worked out again.
    """
    english = lesson_texts(lesson, SOURCE_LANGUAGE)
    compiled, problems = {}, []
    for name, exercise in lesson.exercises.items():
        if exercise.kind != "written":
            try:
                compiled[name] = (
                    draw_hidden(earlier[name], seed) if earlier else compile_exercise(lesson, exercise, seed)
                )
                problems += grader_problems(lesson, compiled[name], english)
            except CourseError as error:
                problems.append(str(error))
    Problems.raise_any(problems)
    return compiled


def exercise_outputs(lesson: Lesson, compiled: Mapping[str, Compiled]) -> Outputs:
    public = {name: exercise.public for name, exercise in compiled.items()}
    outputs = {content_path(lesson, "exercises"): json_bytes({"exercises": public})}
    return outputs | master_outputs(lesson, compiled, lesson.root / "solutions")


def master_outputs(lesson: Lesson, compiled: Mapping[str, Compiled], directory: Path, **about: str) -> Outputs:
    if not lesson.assignment:
        return {}
    master = notebooks.master_notebook(lesson, compiled, **about)
    return {directory / lesson.slug / f"{lesson.slug}.ipynb": json_bytes(master)}


def language_outputs(lesson: Lesson, lang: str) -> Outputs:
    texts = lesson_texts(lesson, lang)
    tables = {
        "quizzes": {name: parse_quiz(text) for name, text in with_prefix(texts, "quiz.").items()},
        "exercises": {name: _exercise_texts(exercise, texts, lang) for name, exercise in lesson.exercises.items()},
    }
    outputs = {content_path(lesson, f"texts.{lang}"): json_bytes(tables)}
    if lesson.cells:
        outputs[lesson.notebook_path(lang)] = json_bytes(notebooks.lesson_notebook(lesson, lang))
    if lesson.assignment:
        outputs[lesson.assignment_path(lang)] = json_bytes(notebooks.student_notebook(lesson, lang))
    if guide := _marking_guide(lesson, texts, lang):
        outputs[lesson.private_folder / "marking" / f"{lang}.txt"] = guide.encode()
    return outputs


def _exercise_texts(exercise: Exercise, texts: Mapping[str, str], lang: str) -> dict[str, Any]:
    def both(text: str) -> dict[str, str]:
        linked = notebooks.links_from_assignment(text, lang) if exercise.graded else text
        return {"text": text, "html": to_html(linked, lang)}

    own = with_prefix(texts, f"{exercise.id}.")
    return {
        "title": exercise_title(exercise, texts),
        "hints": [both(hint) for hint in split_list(own.get("hints", ""))[1]],
        "debrief": both(own.get("debrief", "")),
        "wrong": {name: both(text) for name, text in with_prefix(own, "wrong.").items()},
    }


def _marking_guide(lesson: Lesson, texts: Mapping[str, str], lang: str) -> str:
    """Items are numbered alike in every language, so that a teacher can pick one in English and paste its twin."""
    private = private_texts(lesson, lang)
    sections = []
    for name, exercise in lesson.exercises.items():
        if exercise.kind == "written":
            sections += [f"== {name} ==", texts[f"{name}.task"], "-- Model answer --", private[f"{name}.answer"]]
            for heading, part in (("Rubric: one point of extra credit each", "rubric"), ("Comments", "comments")):
                items = split_list(private[f"{name}.{part}"])[1]
                sections += [f"-- {heading} --", "\n".join(f"{n}. {item}" for n, item in enumerate(items, 1))]
    return "\n\n".join(sections) + "\n" if sections else ""
