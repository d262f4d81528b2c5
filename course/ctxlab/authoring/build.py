"""`ctxlab build`: bring every generated file up to date, or say which are not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ctxlab import content, i18n
from ctxlab.authoring import messages, outputs, scenarios, seed
from ctxlab.authoring.files import Problems
from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.authoring.proofs import language_problems
from ctxlab.authoring.texts import forget_figures
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
from ctxlab.writing import is_current, write_if_changed

# Everything that matches is generated, and is removed once no source gives rise to it.
_OF_A_LESSON = (
    "course/*/{slug}.ipynb",
    "exercises/*/{slug}/{slug}.ipynb",
    "course/ctxlab/content/{slug}/*.json",
    "solutions/{slug}/{slug}.ipynb",
    "solutions/{slug}/private/marking/*.txt",
    seed.PRIVATE_FOLDER + "/solutions/{slug}/{slug}.ipynb",
)
_OF_SCENARIOS = ("course/ctxlab/sim/data/scenarios/*/*.json",)


@dataclass
class Build:
    """With `check`, `changed` and `removed` are what a build would do, and nothing is written."""

    root: Path
    check: bool = False
    changed: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    produced: set[Path] = field(default_factory=set)
    # Not the number of problems: one fault, such as a broken glossary, fails many steps and is listed once.
    failed_steps: int = 0

    def emit(self, files: outputs.Outputs) -> None:
        for path, data in files.items():
            self.produced.add(path)
            if not is_current(path, data) if self.check else write_if_changed(path, data):
                self.changed.append(path)

    @contextmanager
    def step(self) -> Iterator[None]:
        """A step that fails is reported, and the others still run."""
        try:
            yield
        except CourseError as error:
            self.failed_steps += 1
            found = error.problems if isinstance(error, Problems) else [str(error)]
            self.problems += [problem for problem in found if problem not in self.problems]

    def remove_stale(self, patterns: Sequence[str], slug: str = "*") -> None:
        for pattern in patterns:
            for path in sorted(set(self.root.glob(pattern.format(slug=slug))) - self.produced):
                self.removed.append(path)
                if not self.check:
                    path.unlink()
                    with suppress(OSError):
                        path.parent.rmdir()


def build(root: Path, slugs: Sequence[str] = (), langs: Sequence[str] = (), check: bool = False) -> Build:
    """Build the lessons in `slugs` and the languages in `langs`; with neither, everything."""
    run = Build(root, check)
    if (root / "course" / "messages").is_dir():
        _build_package_data(run, whole=not slugs and not langs)
    with using_content(root):
        for slug in slugs or lesson_slugs(root):
            failed = run.failed_steps
            with run.step():
                _build_lesson(run, slug, langs or list(LANGUAGES))
            if not langs and run.failed_steps == failed:
                run.remove_stale(_OF_A_LESSON, slug)
    if not slugs and not langs:
        for slug in _generated_slugs(root) - set(lesson_slugs(root)):
            run.remove_stale(_OF_A_LESSON, slug)
    return run


@contextmanager
def using_content(root: Path) -> Iterator[None]:
    """Figures and judges read the compiled content of the course at `root`, whichever one is installed."""
    content.FOLDERS.insert(0, outputs.content_folder(root))
    content.read.cache_clear()
    try:
        yield
    finally:
        content.FOLDERS.pop(0)
        content.read.cache_clear()


def _build_package_data(run: Build, whole: bool) -> None:
    known = len(run.problems)
    with run.step():
        run.emit(messages.outputs(run.root))
        i18n._load.cache_clear()
        if whole:
            Problems.raise_any(messages.problems(run.root))
    with run.step():
        run.emit(scenarios.outputs(run.root))
        if whole:
            run.remove_stale(_OF_SCENARIOS)
    if not whole:
        # Someone else's unfinished catalogue or scenario does not hold up a lesson: the last good files serve.
        del run.problems[known:]


def _build_lesson(run: Build, slug: str, langs: Sequence[str]) -> None:
    lesson = load_lesson(run.root, slug)
    run.emit(outputs.sample_outputs(lesson, SOURCE_LANGUAGE))
    readable = []
    for lang in langs:
        with run.step():
            if lang != SOURCE_LANGUAGE:
                run.emit(outputs.sample_outputs(lesson, lang))
            readable.append(lang)
    content.read.cache_clear()
    forget_figures()

    compiled = outputs.proven_exercises(lesson, seed.PUBLIC_SEED)
    run.emit(outputs.exercise_outputs(lesson, compiled))
    if private := seed.private_seed(run.root):
        try:
            redrawn = outputs.proven_exercises(lesson, private, compiled)
        except Problems as error:
            advice = f"{slug}: this happens only with the private seed. Choose another with --private-seed SEED."
            raise Problems([*error.problems, advice]) from None
        public = seed.public_fingerprint(run.root, slug)
        run.emit(outputs.master_outputs(lesson, redrawn, seed.masters_directory(run.root), public=public))
    for lang in readable:
        with run.step():
            run.emit(outputs.language_outputs(lesson, lang))
            Problems.raise_any(fault for one in compiled.values() for fault in language_problems(lesson, one, lang))


def _generated_slugs(root: Path) -> set[str]:
    """By the compiled content, which tells the course's own lessons from a notebook that someone has added."""
    return {path.parent.name for path in outputs.content_folder(root).glob("*/*.json")}
