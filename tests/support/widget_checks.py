"""What every widget must do, wherever it is shown."""

import re
from functools import cache
from importlib.resources import files

from babel.messages.mofile import read_mo

from ctxlab import panels

COMMON_WORDS = re.compile(r"(?i)(?<![\w./-])(the|of|and|is|are|with|your|this|not|after|tokens|requests?)(?![\w./-])")
# The name of an agent's tool, which is also a button's label.
NAMES = {"Edit"}

# Code, a reader's own words and quoted originals are left as they are in every language.
LABELS = """(root) => {
  const found = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("code, .plain, [data-sample]")) found.push(node.data);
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
    ".ctx-body :is(button, input[type=radio], input[type=checkbox])"
    ":not(:disabled, [aria-disabled=true], [aria-pressed=true], [aria-selected=true]):visible"
)
TOP_BAR = ":scope > .ctx-controls .field"


def example(name):
    return getattr(panels.load(name), "EXAMPLE", {})


@cache
def _messages(lang):
    """The English messages that `lang` words differently, and their stretches of two words or more."""
    with files("ctxlab.i18n").joinpath("compiled", f"{lang}.mo").open("rb") as stream:
        catalogue = [message for message in read_mo(stream) if message.id]

    def forms(value):
        return [value] if isinstance(value, str) else value

    translations = "\n".join(text for message in catalogue for text in forms(message.string))
    whole = {text for message in catalogue for text in forms(message.id) if text not in forms(message.string)}
    stretches = {part.strip(" .,:;") for text in whole for part in re.split(r"\{.*?\}|`.*?`", text)}
    return (
        {text for text in whole - NAMES if re.search("[A-Za-z]", text)},
        {part for part in stretches if re.search("[A-Za-z] [a-z]", part) and part not in translations},
    )


def is_message(label, lang):
    """Whether a label is, or holds, a catalogue's English message, with or without its values filled in."""
    whole, stretches = _messages(lang)
    return label.strip() in whole or any(part in label for part in stretches)


def leftovers(widget):
    """Labels that are still in English, or whose code marks were not turned into code."""
    lang, labels = widget.get_attribute("lang"), widget.evaluate(LABELS)
    return [label for label in labels if COMMON_WORDS.search(label) or is_message(label, lang) or "`" in label]


def runs_left_to_right(locator):
    first, last = locator.evaluate(ENDS)
    return first < last


def answers_a_click(widget):
    return _answers(widget, widget.locator(CLICKABLE).first.click)


def answers_its_top_bar(widget):
    """Move the last slider, menu or set of buttons above the view to its other end."""
    control = widget.locator(TOP_BAR).locator("input[type=range], select, button[aria-pressed=false]").last
    if control.evaluate("(one) => one.localName") == "button":
        return _answers(widget, control.click)
    return _answers(widget, lambda: control.press("End" if control.input_value() == "0" else "Home"))


def _answers(widget, act):
    before = widget.locator(".ctx-body").inner_html()
    act()
    widget.page.wait_for_function(
        "([root, before]) => root.ariaBusy === 'false' && root.querySelector('.ctx-body').innerHTML !== before",
        arg=[widget.element_handle(), before],
    )
    return widget.locator(".ctx-error").count() == 0
