"""All the pages of one language."""

import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import cache

from ctxlab import panels
from ctxlab.authoring import glossary_entries
from ctxlab.authoring.blocks import FIGURE, load_blocks
from ctxlab.authoring.loader import lesson_slugs, load_lesson
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, translator, use
from ctxlab.kit.archives import zipped
from ctxlab.publishing import compiled, figures, notebooks, teaching
from ctxlab.publishing.finishing import finish
from ctxlab.publishing.markup import render
from ctxlab.publishing.model import Edition, Options, Page, url_of

# A process builds several languages, and lasts for one build.
_load_lesson = cache(load_lesson)


def build(lang: str, options: Options) -> Edition:
    use(lang)
    edition = Edition(lang)
    lessons = []
    # A lesson's cells may write files.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), compiled.in_scratch_folder(options.root):
        for slug in lesson_slugs(options.root):
            with _left_out_on_error(edition, slug, options):
                lesson = _load_lesson(options.root, slug)
                notebooks.add_lesson(edition, lesson, options)
                lessons.append(lesson)
    _add_sandbox(edition, options)
    _add_lists(edition)
    for english in sorted(options.pages.glob(f"*/{SOURCE_LANGUAGE}.md")):
        with _left_out_on_error(edition, english.parent.name, options):
            _add_written_page(edition, english.parent.name, options)
    if lang == SOURCE_LANGUAGE:
        edition.pages += teaching.pages(list(zip(edition.lessons, lessons, strict=True)))
    for page in edition.pages:
        finish(page, url_of(lang, page.path))
    return edition


@contextmanager
def _left_out_on_error(edition: Edition, what: str, options: Options) -> Iterator[None]:
    try:
        yield
    except Exception if options.draft else CourseError as error:  # noqa: B030
        edition.problems.append(f"{what} is left out of the '{edition.lang}' site: {error}")


def _add_written_page(edition: Edition, name: str, options: Options) -> None:
    """A folder of block files in site/pages. The front page has a template; any other is its blocks in order."""
    lang = edition.lang
    values = figures.for_prose(translator(lang))
    texts = load_blocks(options.pages / name, lang)
    if unknown := {figure for text in texts.values() for figure in FIGURE.findall(text)} - set(values):
        raise CourseError(f"There is no figure {', '.join(sorted(unknown))}. There are: {', '.join(values)}.")
    if not {"title", "summary"} <= set(texts):
        raise CourseError(f"{options.pages / name}: a page needs the blocks 'title' and 'summary'.")
    texts = {block: FIGURE.sub(lambda found: values[found[1]], text) for block, text in texts.items()}
    if name == "index":
        html = render("front", lang, texts=texts, lessons=edition.lessons, hero=figures.hero(translator(lang)))
    else:
        html = render("written", lang, texts=texts, name=name)
    edition.pages.append(Page(name, texts["title"], html, texts["summary"], wide=name in ("index", "cheat-sheet")))


def _add_sandbox(edition: Edition, options: Options) -> None:
    lang = edition.lang
    t = translator(lang)
    frames = {}
    for name in dict.fromkeys([*edition.widgets, *panels.names()]):
        with _left_out_on_error(edition, f"The widget {name}", options):
            if notebooks.has_sandbox(name):
                frames[name] = panels.compute(name, {}, lang)
    for name, frame in frames.items():
        widget = notebooks.widget(edition, frame, sandbox=True)
        html = render("sandbox", lang, frames=frames, current=name, widget=widget)
        edition.pages.append(Page(f"sandbox/{name}", frame["title"], html, wide=True))
    html = render("sandboxes", lang, frames=frames, lessons=edition.lessons, shown_in=edition.widgets)
    edition.pages.append(Page("sandbox/index", t("Sandbox"), html, wide=True))


def _add_lists(edition: Edition) -> None:
    lang = edition.lang
    t = translator(lang)
    terms = glossary_entries.entries(lang)
    published = {path: data for path, data in edition.files.items() if path.startswith("notebooks/")}
    everything = f"notebooks/ctxlab-{lang}.zip"
    edition.files[everything] = zipped({path.removeprefix("notebooks/"): data for path, data in published.items()})
    edition.pages += [
        Page("lessons/index", t("Lessons"), render("lessons", lang, lessons=edition.lessons), wide=True),
        Page("glossary", t("Glossary"), render("glossary", lang, terms=terms, languages=LANGUAGES), wide=True),
        Page("downloads", t("Downloads"), render("downloads", lang, lessons=edition.lessons, everything=everything)),
    ]
