from turbohtml import parse_fragment

from ctxlab.publishing.finishing import finish
from ctxlab.publishing.markup import prose
from ctxlab.publishing.model import Page


def finished(markdown):
    page = Page("guide", "Guide", str(prose(markdown, "en")))
    finish(page, "guide/")
    return page


def test_links_inside_the_site_become_relative_and_others_stay():
    page = finished("[a](glossary.md#token) [b](//example.org/x)")
    assert [link.attr("href") for link in parse_fragment(page.html).select("a")] == [
        "../glossary/#token",
        "//example.org/x",
    ]
    assert page.links == {"glossary/"}


def test_only_a_table_too_wide_for_a_phone_is_stacked():
    table = "| Move | Kept | Lost |\n|-|-|-|\n| clear | {0} | {0} |"
    narrow, wide = (parse_fragment(finished(table.format(cell)).html) for cell in ("a few words " * 9, "long_name" * 3))
    assert not narrow.select(".is-stacked")
    assert [cell.attr("data-column") for cell in wide.select(".is-stacked td")] == [None, "Kept", "Lost"]


def test_search_reads_a_page_by_section():
    page = finished("# Guide\n\nOne.\n\n## `/clear` & go\n\n- Two\n- *th*ree")
    assert [(one["url"], one["title"], one["text"]) for one in page.sections] == [
        ("guide/", "Guide", "One."),
        ("guide/#clear-go", "/clear & go", "Two three"),
    ]
