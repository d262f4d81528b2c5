"""A message as HTML."""

import re
from html import escape

from ctxlab.i18n.direction import RIGHT_TO_LEFT, isolate_figures

_CODE = re.compile(r"`([^`]+)`")


def message_html(message: str) -> str:
    """Escaped, with `backticks` as left-to-right code and figures kept whole in right-to-left text."""
    markup = _CODE.sub(r'<code dir="ltr" style="display:inline-block">\1</code>', escape(message))
    return isolate_figures(markup) if RIGHT_TO_LEFT.search(message) else markup
