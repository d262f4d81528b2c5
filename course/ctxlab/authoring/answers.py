"""The private part of an exercise. Each answer is the source of a whole cell."""

import tomllib
from dataclasses import dataclass, field
from typing import Any

from ctxlab.authoring.files import read_source
from ctxlab.authoring.model import Exercise, Lesson
from ctxlab.authoring.percent import Section, blame, read_sections
from ctxlab.authoring.texts import choice_options, lesson_texts, private_texts, raw
from ctxlab.errors import CourseError
from ctxlab.i18n import SOURCE_LANGUAGE


@dataclass(frozen=True)
class Answers:
    reference: str
    alternative: str
    wrong: dict[str, str] = field(default_factory=dict)
    hidden: Section | None = None


def load_answers(lesson: Lesson, exercise: Exercise, lang: str = SOURCE_LANGUAGE) -> Answers:
    """`lang` is the language of a written or text answer's reference."""
    if exercise.kind == "written":
        model = private_texts(lesson, lang)[f"{exercise.id}.answer"]
        return Answers(model, model)
    if exercise.kind == "choice":
        return _choice(lesson, exercise)
    preamble, *rest = read_sections(lesson.private_folder / f"{exercise.id}.py")
    sections = {" ".join(section.words): section for section in rest}
    wrong = {name.removeprefix("wrong "): part.source for name, part in sections.items() if name.startswith("wrong ")}
    needed = {"alternative"}
    if exercise.kind == "function":
        needed |= {"reference", "hidden"} if exercise.graded else {"reference"}
    named = {name for name in sections if not name.startswith("wrong ")}
    if len(sections) < len(rest) or not needed <= named <= needed | {"hidden"} or len(wrong) < 2:
        raise CourseError(
            f"{preamble.path}: it needs one section each of {', '.join(sorted(needed))}, "
            "and two or more '# %% wrong NAME' with different names."
        )
    if exercise.kind == "function":
        reference = sections["reference"].source
    else:
        text = raw(private_texts(lesson, lang)[f"{exercise.id}.answer"]).replace("\\", "\\\\").replace('"""', '\\"""')
        reference = f'{exercise.id} = """\n{text}\n"""'
    return Answers(reference, sections["alternative"].source, wrong, sections.get("hidden"))


def evaluate(exercise: Exercise, source: str) -> Any:
    """What a cell holding `source` defines under the exercise's name."""
    namespace: dict[str, Any] = {"__name__": __name__}
    exec("import ctxlab", namespace)
    if exercise.given:
        exercise.given.run(namespace)
    exec(source, namespace)
    return namespace[exercise.id]


def _choice(lesson: Lesson, exercise: Exercise) -> Answers:
    path = lesson.private_folder / "choices.toml"
    source = read_source(path)
    with blame(path):
        right = tomllib.loads(source).get(exercise.id)
    letters = choice_options(lesson_texts(lesson, SOURCE_LANGUAGE)[f"{exercise.id}.task"])
    if not isinstance(right, str) or right not in letters:
        raise CourseError(f"{path}: give {exercise.id} one of the letters {', '.join(letters)}.")
    wrong = {letter: f'{exercise.id} = "{letter}"' for letter in letters if letter != right}
    return Answers(f'{exercise.id} = "{right}"', f"{exercise.id} = {right.upper()!r}", wrong)
