"""The text that the site's search reads."""

from turbohtml import Element, Text

_NOT_SEARCHED = "h1, figure, button, details, nav, .course-output, .course-hints, .course-actions, [aria-hidden]"


def sections(body: Element, title: str, url: str) -> list[dict[str, str]]:
    """A page's prose, cut at its headings. Takes the rest out of `body`."""
    title = title.replace("`", "")
    found = [{"url": url, "page": title, "title": title, "text": ""}]
    for node in body.remove(_NOT_SEARCHED).descendants:
        match node:
            case Element("h2" | "h3"):
                found.append({"url": f"{url}#{node.attr('id')}", "page": title, "title": node.text, "text": ""})
            case Element("p" | "li" | "td" | "th" | "dt" | "dd" | "pre" | "div" | "label"):
                found[-1]["text"] += " "
            case Text(text, parent=Element() as parent) if not parent.closest("h2, h3"):
                found[-1]["text"] += text
    return [section | {"text": " ".join(section["text"].split())} for section in found]
