"""What surrounds a page: its menu, its neighbours and the language switch."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, Translator, translator
from ctxlab.publishing import words
from ctxlab.publishing.markup import label
from ctxlab.publishing.model import Edition, Options, url_of


class Item(NamedTuple):
    title: str
    url: str
    current: bool = False
    number: int | None = None
    nested: bool = False


def context(editions: Mapping[str, Edition], lang: str, path: str, options: Options) -> dict[str, Any]:
    """What the templates in site/theme know as `course`."""
    t = translator(lang)
    paths = {code: {page.path for page in edition.pages} for code, edition in editions.items()}
    previous, following = _neighbours(editions[lang], path)
    return {
        "lang": lang,
        "home": url_of(lang, "index"),
        "menu": _menu(editions[lang], editions[SOURCE_LANGUAGE], path, t),
        "previous": previous,
        "next": following,
        "languages": [(LANGUAGES[code], url_of(code, path if path in paths[code] else "index")) for code in editions],
        "words": words.for_theme(t),
        "script": {"lang": lang, "timeLimit": options.time_limit, "words": words.for_scripts(t, options.time_limit)},
    }


def _menu(edition: Edition, english: Edition, path: str, t: Translator) -> list[tuple[str, list[Item]]]:
    titles = {page.path: page.title for page in edition.pages}

    def item(target: str, title: str = "", lang: str = edition.lang, **details: Any) -> Item:
        return Item(label(title or titles[target]), url_of(lang, target), target == path, **details)

    lessons = []
    for entry in edition.lessons:
        first, *rest = entry.paths
        lessons.append(item(first, number=entry.number))
        if path in entry.paths:
            lessons += [item(target, t("Assignment"), nested=True) for target in rest]
    start = [item("index", t("Home")), item("lessons/index", t("Lessons and progress"))]
    tools = [
        item("sandbox/index"),
        *(item(target) for target in sorted(titles) if "/" not in target and target != "index"),
    ]
    teaching = []
    for folder, title in (("teaching/", t("Teaching notes")), ("manual/", t("Manual"))):
        pages = [page.path for page in english.pages if page.path.startswith(folder)]
        if pages:
            teaching.append(item(pages[0], title, SOURCE_LANGUAGE))
        if path.startswith(folder):
            teaching += [item(target, nested=True) for target in pages[1:]]
    groups = [("", start), (t("Lessons"), lessons), (t("Tools and help"), tools)]
    for_instructors = (
        t("For instructors") if t.code == SOURCE_LANGUAGE else t("For instructors (in English)"),
        teaching,
    )
    groups.insert(1 if path.startswith(("teaching/", "manual/")) else len(groups), for_instructors)
    return groups


def _neighbours(edition: Edition, path: str) -> tuple[Item | None, Item | None]:
    titles = {page.path: page.title for page in edition.pages}
    order = [target for entry in edition.lessons for target in entry.paths]
    if path not in order:
        return None, None
    items = [None, *(Item(label(titles[target]), url_of(edition.lang, target)) for target in order), None]
    return items[order.index(path)], items[order.index(path) + 2]
