"""Turning what students wrote, and what their code printed, into HTML that cannot act or load anything."""

import re
from functools import lru_cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup

from ctxlab.i18n.markup import message_html

_TAGS = {
    *("a", "b", "bdi", "blockquote", "br", "code", "dd", "del", "details", "div", "dl", "dt", "em", "hr", "i", "img"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "kbd", "li", "ol", "p", "pre", "s", "small", "span", "strong", "sub"),
    *("summary", "sup", "table", "tbody", "td", "th", "thead", "tr", "u", "ul"),
}
_PICTURE = r"data:image/(?:png|jpeg|gif|svg\+xml);base64,[A-Za-z0-9+/=\s]*"
_OTHER_TAG = re.compile(rf"<(?!/?(?:{'|'.join(_TAGS)})[\s/>]|!--)", re.IGNORECASE)
_INERT_TAG = re.compile(
    rf"</?(?:{'|'.join(_TAGS)})(?: (?:"
    r'(?:dir|lang|class|id|alt|title|start|align|width|height)="[^"<>]*"|style="[\w #%.:;-]*"'
    rf'|href="(?:https?://|#|[\w./-]+(?="))[^"<>]*"|src="(?:{_PICTURE}|attachment:[^"<>]*|\w[\w./-]*)"'
    r"))* ?/?>"
)
_ANSI = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_LONGEST_MARKDOWN = 100_000


def _keep(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "src":
        return value if re.fullmatch(_PICTURE, value) else None
    if attribute == "href":
        return value if value.startswith(("https://", "http://")) else None
    return value


_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"*": {"dir", "lang"}, "a": {"href"}, "img": {"src", "alt"}, "ol": {"start", "type"}},
    attribute_filter=_keep,
    url_schemes={"http", "https", "data"},
)
_WITH_TAGS = MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"])
_TAGS_AS_TEXT = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


def clean(html: str) -> Markup:
    return Markup(_CLEANER.clean(html))


@lru_cache(maxsize=512)
def prose(source: str) -> Markup:
    """Markdown with its harmless tags, such as those that set direction. Any other tag is shown as text."""
    if len(source) > _LONGEST_MARKDOWN:
        return Markup("<pre>{}</pre>").format(source)
    return clean(_OTHER_TAG.sub("&lt;", _WITH_TAGS.render(source)))


def answer(source: str, attachments: dict[str, Any]) -> Markup:
    """Markdown in which every tag is shown as text."""
    if len(source) > _LONGEST_MARKDOWN:
        return Markup("<pre>{}</pre>").format(source)
    html = _TAGS_AS_TEXT.render(source)
    for name, bundle in attachments.items():
        for kind, data in bundle.items():
            html = html.replace(f'"attachment:{name}"', f'"data:{kind};base64,{data}"', 1)
    return clean(re.sub(r"<(p|ul|ol|h\d|blockquote|table)>", r'<\1 dir="auto">', html))


def with_code(message: str) -> Markup:
    """A message whose `backticks` mark code."""
    return Markup(message_html(message))


def without_colours(text: str) -> str:
    return _ANSI.sub("", text)


@lru_cache(maxsize=512)
def inert_markdown(source: str) -> str:
    """The formgrader runs any script in a notebook, as the teacher. Markdown that could hold one becomes a listing."""
    if "<" not in source and "](" not in source and "]:" not in source:
        return source
    from nbconvert.filters import markdown2html_mistune

    if len(source) <= _LONGEST_MARKDOWN and "<" not in _INERT_TAG.sub("", markdown2html_mistune(source)):
        return source
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
    return f"{fence}\n{source}\n{fence}"
