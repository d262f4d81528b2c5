"""The last pass over a page's HTML: anchors, contents, relative links, and the text that search reads."""

import re

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown.extensions.toc import nest_toc_tokens, slugify_unicode, unique
from mkdocs.utils import get_relative_url

from ctxlab.publishing.model import Page

_HEADINGS = ("h1", "h2", "h3")
_NOT_SEARCHED = "figure, button, details, nav, .course-output, .course-hints, .course-actions, [aria-hidden]"
_BLOCKS = ("p", "li", "td", "th", "dt", "dd", "pre", "div", "label")


def finish(page: Page, url: str) -> None:
    soup = BeautifulSoup(page.html, "html.parser")
    ids = {str(tag["id"]) for tag in soup.find_all(id=True)}
    headings = soup.find_all(_HEADINGS)
    for heading in headings:
        if not heading.get("id"):
            heading["id"] = unique(slugify_unicode(heading.get_text(), "-"), ids)
    tokens = [{"level": int(h.name[1]), "id": h["id"], "name": _without_links(h)} for h in headings]
    page.toc = nest_toc_tokens(tokens)
    for anchor in soup.select('a[href^="/"]'):
        target, mark, fragment = str(anchor["href"])[1:].partition("#")
        page.links.add(target)
        anchor["href"] = get_relative_url(target or "./", url) + mark + fragment
    # What can scroll sideways must be reachable by keyboard.
    for wide in soup.select(".highlight > pre > code"):
        wide["tabindex"] = "0"
    for table in soup.find_all("table"):
        table.wrap(soup.new_tag("div", attrs={"class": "course-table", "tabindex": "0"}))
        # Material restyles, and wraps again, only tables that have no class.
        table["class"] = table.get("class") or "course-plain"
    page.html = str(soup)
    page.sections = _sections(soup, page.title, url)


def _without_links(heading: Tag) -> str:
    return re.sub(r"</?a\b[^>]*>", "", heading.decode_contents())


def _sections(soup: BeautifulSoup, title: str, url: str) -> list[dict[str, str]]:
    for tag in soup.select(_NOT_SEARCHED):
        tag.extract()
    title = title.replace("`", "")
    sections = [{"url": url, "page": title, "title": title, "text": ""}]
    for node in soup.descendants:
        if isinstance(node, Tag) and node.name in _HEADINGS[1:]:
            sections.append({"url": f"{url}#{node['id']}", "page": title, "title": node.get_text(), "text": ""})
        elif isinstance(node, Tag) and node.name in _BLOCKS:
            sections[-1]["text"] += " "
        elif type(node) is NavigableString and not any(parent.name in _HEADINGS for parent in node.parents):
            sections[-1]["text"] += node
    return [section | {"text": " ".join(section["text"].split())} for section in sections]
