"""After Arabic letters a browser draws 2026-11-25 as 25-11-2026 and 19% as %19, unless the markup isolates them."""

import pytest
from support.widget_page import blank_page

from ctxlab.authoring.markup import for_notebook, to_html
from ctxlab.checks.card import Card
from ctxlab.grading.markup import with_code
from ctxlab.i18n import translator
from ctxlab.i18n.direction import isolate_figures
from ctxlab.publishing.markup import label, prose

FIGURES = ["2026-11-25", "19-32%", "21%–33%", "$4.50", "-$0.25", "$6-$15", "+7%", "12.5%", "×1.8", "10K-64K", "3/4"]
NAMES = ["GPT-4.1", "Liu et al. 2023-07", "Chroma 2025-07-21"]
WORDS = {"ar": ["بتاريخ ", "و"], "he": ["בתאריך ", "ב־"]}

# The characters of the one line on the page, from left to right.
DRAWN = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (let at = 0; at < node.length; at++) {
      const range = document.createRange();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      found.push([range.getBoundingClientRect().left, node.data[at]]);
    }
  }
  return found.sort((a, b) => a[0] - b[0]).map(([, character]) => character).join("");
}"""
AS_HTML = "(html) => { document.querySelector('main').innerHTML = `<div dir=rtl>${html}</div>`; }"
AS_WIDGET = """async (text) => {
  const { h, render } = await import("/dom.js");
  document.querySelector("main").replaceChildren();
  render(document.querySelector("main"), h("div", { dir: "rtl" }, text), true);
}"""
PLACES = {
    "notebook": (AS_HTML, to_html),
    "check": (AS_HTML, lambda text, lang: Card("pass", text, translator(lang)).html()),
    "feedback": (AS_HTML, lambda text, lang: str(with_code(text))),
    "site": (AS_HTML, lambda text, lang: str(prose(text, lang))),
    "label": (AS_HTML, lambda text, lang: str(label(text))),
    "widget": (AS_WIDGET, lambda text, lang: text),
}


@pytest.fixture(scope="module")
def page(browser):
    with blank_page(browser, width=3000) as page:
        yield page


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("place", PLACES)
def test_figures_are_drawn_as_they_are_written(page, place, lang):
    show, markup = PLACES[place]
    word, prefix = WORDS[lang]
    sentence = " ".join(word + figure for figure in FIGURES + NAMES) + f" {prefix}88% {word}200K, 1M {word}"
    page.evaluate(show, markup(sentence, lang))
    drawn = page.evaluate(DRAWN)
    assert [figure for figure in [*FIGURES, *NAMES, "88%"] if figure not in drawn] == []
    assert drawn.index("1M") < drawn.index("200K")


@pytest.mark.parametrize("before", ["بتاريخ", "قياس Liu et al."])
def test_a_date_stays_on_one_line(page, before):
    page.evaluate(AS_HTML, "<div style='width:0'>" + to_html(f"{before} 2026-11-25", "ar") + "</div>")
    assert page.get_by_text("2026-11-25", exact=True).evaluate("(date) => date.getClientRects().length") == 1


@pytest.mark.parametrize(
    "markup",
    [
        "نموذج Sonnet 4.6 أو gpt-4o-2024-08-06 في 1,500 طلب عند 02:00",
        '<a href="x/2026-11-25" style="width:50%">نص</a> <code dir="ltr">5% 3</code> &#126;',
    ],
)
def test_names_plain_numbers_tags_and_code_are_left_alone(markup):
    assert isolate_figures(markup) == markup


def test_a_link_keeps_its_address():
    assert "(posts/2026-11-25/10%20x)" in for_notebook("[نص](posts/2026-11-25/10%20x)", "ar")
    assert "<https://example.org/?d=2026-11-25>" in for_notebook("نص <https://example.org/?d=2026-11-25>", "ar")
