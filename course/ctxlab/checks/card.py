"""A message in a coloured box, as HTML and as plain text. Styles are inline, since Jupyter drops style sheets."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from ctxlab.i18n import Translator
from ctxlab.i18n.markup import message_html

# Okabe-Ito colours, as tints that suit light and dark themes. The sign says the same without colour.
_TONES = {"pass": ("0,158,115", "✓"), "fail": ("213,94,0", "✗"), "note": ("0,114,178", "✎")}
_PRE = (
    "margin:2px 0 0;padding:6px 8px;max-height:18em;overflow:auto;white-space:pre-wrap;overflow-wrap:anywhere;"
    "text-align:left;border-radius:4px;background-color:rgba(128,128,128,0.14);color:inherit"
)


def _without_maths(markup: str) -> str:
    # Jupyter reads whatever lies between two dollar signs in one run of text as mathematics.
    return markup.replace("$", "<span>&#36;</span>")


def _inline(text: str) -> str:
    return _without_maths(message_html(text))


class Card:
    def __init__(self, tone: str, heading: str, t: Translator) -> None:
        self._t = t
        self._tone = tone
        self._side = "right" if t.direction == "rtl" else "left"
        sign = _TONES[tone][1]
        self._html = [f'<div style="font-weight:bold">{sign} {_inline(heading)}</div>']
        self._text = [f"{sign} {heading}"]

    def say(self, sentence: str) -> None:
        self._add(_inline(sentence), sentence)

    def prose(self, compiled: Mapping[str, str], values: Mapping[str, str] | None = None) -> None:
        """Text that the build rendered. Only `values` can come from a student."""
        markup, text = compiled["html"], compiled["text"]
        for name, value in (values or {}).items():
            markup = markup.replace("{" + name + "}", f'<span dir="auto">{_without_maths(escape(value))}</span>')
            text = text.replace("{" + name + "}", value)
        self._add(markup, text)

    def values(self, *labelled: tuple[str, str]) -> None:
        """Side by side where there is room."""
        boxes = "".join(
            f'<div style="flex:1 1 16em;min-width:0"><small>{_inline(label)}</small>'
            f'<pre dir="ltr" style="{_PRE}">{escape(value)}</pre></div>'
            for label, value in labelled
        )
        text = "\n".join(label + "\n    " + value.replace("\n", "\n    ") for label, value in labelled)
        self._add(f'<div style="display:flex;flex-wrap:wrap;gap:8px">{boxes}</div>', text)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[str]], marked: int) -> None:
        """Each row is a label and then numbers. The one at index `marked` stands out."""

        def line(cells: Sequence[str], tag: str, style: str = "") -> str:
            label, *numbers = map(_inline, cells)
            if tag == "td":
                numbers = [f'<span dir="ltr" style="white-space:nowrap">{number}</span>' for number in numbers]
            cell = f'<{tag} style="padding:3px 8px;text-align:{self._side}">{{}}</{tag}>'
            return f'<tr style="{style}">{"".join(map(cell.format, [label, *numbers]))}</tr>'

        strong = f"font-weight:bold;background-color:rgba({_TONES[self._tone][0]},0.22)"
        body = "".join(line(row, "td", strong if index == marked else "") for index, row in enumerate(rows))
        markup = f'<table style="margin:0;font-size:inherit;table-layout:auto">{line(head, "th")}{body}</table>'
        self._add(markup, "\n".join(" | ".join(row) for row in [head, *rows]))

    def steps(self, labelled: Sequence[tuple[str, Mapping[str, str]]], instead: str) -> None:
        """Folded one inside another, so that each opens only after the one before. Plain text gets `instead`."""
        opened = "".join(
            f'<details><summary style="cursor:pointer">{_inline(label)}</summary>{step["html"]}'
            for label, step in labelled
        )
        self._add(opened + "</details>" * len(labelled), instead)

    def html(self) -> str:
        colour = _TONES[self._tone][0]
        style = (
            f"border-{self._side}:4px solid rgb({colour});background-color:rgba({colour},0.09);border-radius:4px;"
            f"padding:10px 14px;margin:4px 0;text-align:{self._side};line-height:1.5"
        )
        attributes = f'class="ctxlab-check ctxlab-{self._tone}" dir="{self._t.direction}" lang="{self._t.code}"'
        return f'<div {attributes} style="{style}">{"".join(self._html)}</div>'

    def text(self) -> str:
        # A student's text must not steer a terminal.
        return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", "\n".join(self._text))

    def _add(self, markup: str, text: str) -> None:
        self._html.append(f'<div style="margin-top:8px">{markup}</div>'.encode("utf-8", "replace").decode())
        self._text.append(text.encode("utf-8", "replace").decode())
