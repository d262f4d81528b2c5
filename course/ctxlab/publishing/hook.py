"""The MkDocs hook: adds every language's pages, the widgets and Python to one ordinary build."""

import json
import logging
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_markdown_title, write_file

from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE, translator
from ctxlab.publishing import chrome, npm, processes, runtime, words
from ctxlab.publishing.finishing import finish
from ctxlab.publishing.markup import render
from ctxlab.publishing.model import Edition, Options, Page, located, url_of
from ctxlab.widgets.assets import STATIC

log = logging.getLogger("mkdocs.hooks.course")
_STOCK_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/")

# MkDocs calls the functions below in turn, so one build's results are kept here.
_editions: dict[str, Edition] = {}
_pages: dict[str, tuple[str, Page]] = {}


def on_files(files: Files, config: MkDocsConfig) -> Files:
    options = _options(config)
    try:
        installed = npm.install(Path(config.docs_dir) / "vendor")
        with processes.building_editions(options) as editions:
            python = runtime.Runtime(installed)
            _editions.update({one.lang: one for one in editions})
    except CourseError as error:
        raise PluginError(str(error)) from None
    fresh = {path: data for one in _editions.values() for path, data in one.package.items()}
    assets = python.publish(fresh) | _scripts(installed)
    _add_manual(files)
    _pages.clear()
    for lang, one in _editions.items():
        assets |= one.files
        for page in one.pages:
            uri = f"{located(lang, page.path)}.md"
            _pages[uri] = (lang, page)
            if uri not in files.src_uris:
                files.append(File.generated(config, uri, content=""))
    for path, data in assets.items():
        files.append(File.generated(config, path, content=data))
    for file in list(files):
        # The theme's source maps and the stock search are two thirds of its size, and nothing here uses them.
        if file.src_uri.endswith(".map") or file.src_uri.startswith(_STOCK_SEARCH):
            files.remove(file)
    _report(files, options)
    return files


def on_page_content(html: str, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
    _, ours = _pages[page.file.src_uri]
    if not ours.html:
        ours.html = html
        finish(ours, page.url)
    page.toc = get_toc(ours.toc)
    # Material puts the description into an attribute as it is.
    page.meta.update(title=ours.title.replace("`", ""), description=escape(ours.description.replace("`", "")))
    page.meta["hide"] = ["toc"] * ours.wide + ["navigation"] * (ours.path == "index")
    return ours.html


def on_page_context(context: Any, page: MkDocsPage, config: MkDocsConfig, nav: Any) -> Any:
    lang, ours = _pages[page.file.src_uri]
    # MkDocs's own order runs through all the languages; chrome gives the page its real neighbours.
    page.previous_page = page.next_page = None
    course = context["course"] = chrome.context(_editions, lang, ours.path, _options(config))
    # Material reads its language from the configuration, just after this, as it renders the page.
    config.theme["language"] = LANGUAGES[lang].site
    config.theme["direction"] = LANGUAGES[lang].direction
    for palette in config.theme["palette"]:
        palette["toggle"]["name"] = course["words"]["light" if palette["scheme"] == "slate" else "dark"]
    return context


def on_template_context(context: Any, template_name: str, config: MkDocsConfig) -> Any:
    context["homes"] = [
        (language, words.for_missing_page(translator(lang)), url_of(lang, "index"))
        for lang, language in LANGUAGES.items()
    ]
    return context


def on_post_build(config: MkDocsConfig) -> None:
    for lang, one in _editions.items():
        sections = [section for page in one.pages if page.path != "lessons/index" for section in page.sections]
        index = json.dumps(sections, ensure_ascii=False, separators=(",", ":"))
        write_file(index.encode(), f"{config.site_dir}/assets/search/{lang}.json")


def _options(config: MkDocsConfig) -> Options:
    if not config.use_directory_urls:
        raise PluginError("The course's links need use_directory_urls. Leave it on.")
    try:
        root = Path(config.config_file_path).parent
        options = Options(root, Path(config.docs_dir) / "pages", **config.extra.get("course", {}))
    except TypeError:
        raise PluginError("In mkdocs.yml, extra.course takes worked_solutions, time_limit and draft.") from None
    # A quoted "false" would count as true, and publish the answers or hide the warnings.
    for name in ("worked_solutions", "draft"):
        if type(getattr(options, name)) is not bool:
            raise PluginError(f"In mkdocs.yml, set {name} to true or false, without quotes.")
    if type(options.time_limit) is not int or not 1 <= options.time_limit <= 3600:
        raise PluginError("In mkdocs.yml, set time_limit to a whole number of seconds, from 1 to 3600.")
    return options


def _scripts(installed: Path) -> dict[str, bytes]:
    assets = {"assets/licences.txt": f"{npm.notices(installed)}\n\n{runtime.notice()}".encode()}
    for name, folder in (("vendor", installed / "bundles"), ("widgets", STATIC)):
        for path in sorted(folder.rglob("*.*")):
            assets[f"assets/{name}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    return assets


def _add_manual(files: Files) -> None:
    """MkDocs renders the Markdown files in site/ itself; they only need a place in the English edition."""
    written = [
        Page(file.src_uri.removesuffix(".md"), get_markdown_title(file.content_string) or file.name, "")
        for file in files.documentation_pages()
    ]
    written.sort(key=lambda page: (not page.path.endswith("/index"), page.title))
    manual = [page for page in written if page.path.startswith("manual/")]
    if manual and manual[0].path != "manual/index":
        contents = Page("manual/index", "Manual", render("manual", SOURCE_LANGUAGE, pages=manual))
        finish(contents, url_of(SOURCE_LANGUAGE, contents.path))
        written.insert(0, contents)
    _editions[SOURCE_LANGUAGE].pages += written


def _report(files: Files, options: Options) -> None:
    """Warnings, which `--strict` turns into a failure."""
    report = log.info if options.draft else log.warning
    urls = {file.url.removeprefix("./") for file in files}
    for lang, one in _editions.items():
        for problem in one.problems:
            report(problem)
        for page in one.pages:
            for target in sorted(page.links - urls):
                report(f"The '{lang}' page {page.path} links to {target}, which is not on the site.")
