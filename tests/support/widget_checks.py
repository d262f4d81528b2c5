"""What every widget must do, wherever it is shown."""

import re

from ctxlab import panels

ENGLISH = re.compile(r"(?i)(?<![\w./-])(the|of|and|is|are|with|your|this|not|after|tokens|requests?)(?![\w./-])")

# Code, a reader's own words and quoted originals are left as they are in every language.
LABELS = """(root) => {
  const found = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("code, pre, .plain, .terminal, [data-sample]")) found.push(node.data);
  }
  for (const name of ["aria-label", "title", "placeholder"]) {
    for (const one of root.querySelectorAll(`[${name}]`)) found.push(one.getAttribute(name).replace(/`.*?`/g, ""));
  }
  return found;
}"""

ENDS = """(element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data) nodes.push(walker.currentNode);
  const left = (node, at) => {
    const range = document.createRange();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  };
  return [left(nodes[0], 0), left(nodes.at(-1), nodes.at(-1).length - 1)];
}"""

CLICKABLE = (
    ":is(.ctx-body, .ctx > .ctx-controls) :is(button, input[type=radio], input[type=checkbox])"
    ":not(:disabled, [aria-disabled=true], [aria-pressed=true], [aria-selected=true]):visible"
)


def example(name):
    return getattr(panels.load(name), "EXAMPLE", {})


def leftovers(widget):
    """Labels that are still in English, or whose code marks were not turned into code."""
    return [label for label in widget.evaluate(LABELS) if ENGLISH.search(label) or "`" in label]


def runs_left_to_right(locator):
    first, last = locator.evaluate(ENDS)
    return first < last


def answers_a_click(widget):
    before = widget.locator(".ctx-body").inner_html()
    widget.locator(CLICKABLE).first.click()
    widget.page.wait_for_function(
        "([root, before]) => root.ariaBusy === 'false' && root.querySelector('.ctx-body').innerHTML !== before",
        arg=[widget.element_handle(), before],
    )
    return widget.locator(".ctx-error").count() == 0
