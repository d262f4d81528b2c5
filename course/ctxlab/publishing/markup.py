"""From Markdown and templates to HTML.

Links are written from the site's root (`/he/glossary/`); `finishing.finish` makes them relative.
"""

import re
from functools import cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

from ctxlab.i18n import SOURCE_LANGUAGE, translator
from ctxlab.i18n.direction import isolate_figures
from ctxlab.kit.templating import html_templates
from ctxlab.panels.outline import label_html
from ctxlab.publishing.model import url_of

CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_ENGLISH_ONLY = ("manual/", "teaching/")


def render(template: str, lang: str, /, **values: Any) -> str:
    return _templates(lang).get_template(f"{template}.html").render(values)


def link(lang: str, path: str) -> str:
    return "/" + url_of(SOURCE_LANGUAGE if path.startswith(_ENGLISH_ONLY) else lang, path)


def prose(text: str, lang: str) -> Markup:
    """CommonMark with tables, as Jupyter reads it."""
    return Markup(_markdown(lang).render(text))


def inline(text: str, lang: str) -> Markup:
    return Markup(_markdown(lang).renderInline(text))


def label(text: str) -> Markup:
    """A message, in which only `backticks` are markup."""
    return Markup(label_html(text))


@cache
def colour(code: str, language: str = "python") -> Markup:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    return Markup(highlight(code, lexer, HtmlFormatter(nowrap=True)).rstrip("\n"))


def _resolve(href: str, lang: str) -> str:
    """Notebooks link to `03-cost.ipynb`, and the site's own pages to `glossary.md`."""
    address = urlsplit(href)
    path = PurePosixPath(address.path)
    if address.scheme or address.netloc or path.suffix not in (".ipynb", ".md"):
        return href
    if path.suffix == ".md":
        page = str(path.with_suffix(""))
    else:
        page = f"{'assignments' if path.parent.name == path.stem else 'lessons'}/{path.stem}"
    return link(lang, page) + (f"#{address.fragment}" if address.fragment else "")


@cache
def _markdown(lang: str) -> MarkdownIt:
    def link_open(self: Any, tokens: Any, index: int, options: Any, env: Any) -> Any:
        tokens[index].attrs["href"] = _resolve(tokens[index].attrs["href"], lang)
        return self.renderToken(tokens, index, options, env)

    def text(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
        return isolate_figures(self.text(tokens, index, options, env))

    def softbreak(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
        # Chinese has no spaces, so a wrapped source line must not leave one.
        return "" if CHINESE.match(tokens[index - 1].content[-1:]) else "\n"

    def fence(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
        code = colour(tokens[index].content, tokens[index].info.strip())
        return f'<div class="highlight"><pre><code>{code}</code></pre></div>\n'

    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    for rule in (link_open, softbreak, fence, *[text] * (translator(lang).direction == "rtl")):
        markdown.add_render_rule(rule.__name__, rule)
    return markdown


@cache
def _templates(lang: str) -> Environment:
    templates = html_templates("ctxlab.publishing")
    templates.globals |= {"t": translator(lang), "lang": lang, "link": lambda path: link(lang, path)}
    templates.filters |= {
        "prose": lambda text: prose(text, lang),
        "inline": lambda text: inline(text, lang),
        "label": label,
        "colour": colour,
    }
    return templates
