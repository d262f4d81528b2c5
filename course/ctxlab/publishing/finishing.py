"""The last pass over a page's HTML: anchors, contents, relative links, and what fits it to a narrow screen."""

from markdown.extensions.toc import nest_toc_tokens, slugify_unicode, unique
from mkdocs.utils import get_relative_url
from turbohtml import Element, parse_fragment

from ctxlab.publishing import search
from ctxlab.publishing.markup import CHINESE
from ctxlab.publishing.model import Page

_LONGEST_UNBROKEN_CODE = 20
# In characters of a table's text, on a screen of 360 px.
_PHONE_WIDTH, _CELL_PADDING, _CHINESE_COLUMN = 44, 2, 11


def finish(page: Page, url: str) -> None:
    body = parse_fragment(page.html)
    ids = {str(tag.attr("id")) for tag in body.select("[id]")}
    headings = body.select("h1, h2, h3")
    for heading in headings:
        heading.attrs["id"] = heading.attr("id") or unique(slugify_unicode(heading.text, "-"), ids)
    tokens = [{"level": int(h.tag[1]), "id": h.attr("id"), "name": _without_links(h)} for h in headings]
    page.toc = nest_toc_tokens(tokens)
    for anchor in body.select('a[href^="/"]:not([href^="//"])'):
        target, mark, fragment = str(anchor.attr("href"))[1:].partition("#")
        page.links.add(target)
        anchor.attrs["href"] = get_relative_url(target or "./", url) + mark + fragment
    for code in body.select(":not(pre) > code"):
        if len(code.text) <= _LONGEST_UNBROKEN_CODE:
            code.add_class("is-short")
    # What can scroll sideways must be reachable by keyboard.
    for wide in body.select(".highlight > pre > code"):
        wide.attrs["tabindex"] = "0"
    for table in body.select("table"):
        table.wrap(Element("div", {"class": "course-table", "tabindex": "0"}))
        # Material restyles, and wraps again, only tables that have no class.
        table.add_class("course-plain")
    for table in body.select("table:has(thead):not(figure *, .course-output *)"):
        _stack_if_wide(table)
    page.html = body.inner_html
    page.sections = search.sections(body, page.title, url)


def _without_links(heading: Element) -> str:
    return parse_fragment(heading.inner_html).strip_tags("a").inner_html


def _stack_if_wide(table: Element) -> None:
    """On a phone, a table that would scroll has each row's cells stacked, after their columns' names."""
    columns = list(zip(*(row.select("th, td") for row in table.select("tr")), strict=False))
    if sum(max(map(_least_width, column)) + _CELL_PADDING for column in columns) > _PHONE_WIDTH:
        table.add_class("is-stacked")
    if table.has_class("is-stacked"):
        for head, *cells in columns[1:]:
            for cell in cells:
                if cell.text.strip():
                    cell.attrs["data-column"] = head.text


def _least_width(cell: Element) -> int:
    words = CHINESE.sub(" ", cell.text).split() + [code.text for code in cell.select("code.is-short")]
    return max([_CHINESE_COLUMN if CHINESE.search(cell.text) else 0, *map(len, words)])
