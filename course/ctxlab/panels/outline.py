"""What a frame says without its view: for a notebook with no kernel, a page with no JavaScript, a terminal."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ctxlab.i18n.direction import RIGHT_TO_LEFT
from ctxlab.i18n.markup import message_html
from ctxlab.untrusted import one_line


def of(
    sentences: Iterable[str], head: Sequence[str] = (), rows: Iterable[Sequence[str]] = (), fold: str = ""
) -> dict[str, Any]:
    """With `fold`, the table stays closed under that heading: for answers that should come after a guess."""
    return {"sentences": list(sentences), "head": list(head), "rows": [list(row) for row in rows], "fold": fold}


def label_html(label: str) -> str:
    """A message that keeps its own direction among right-to-left neighbours."""
    markup = message_html(label)
    return markup if RIGHT_TO_LEFT.search(label) else f'<span dir="ltr">{markup}</span>'


def to_html(frame: Mapping[str, Any]) -> str:
    outline = frame["outline"]
    # Jupyter's sanitiser drops text-align:start, and its tables are otherwise set flush right.
    align = f'style="text-align:{"right" if frame["dir"] == "rtl" else "left"}"'

    def row(tag: str, cells: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag} {align}>{label_html(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    parts = [f"<p {align}><strong>{label_html(frame['title'])}</strong></p>"]
    parts += [f"<p {align}>{label_html(sentence)}</p>" for sentence in outline["sentences"]]
    if outline["rows"]:
        head = f"<thead>{row('th', outline['head'])}</thead>" if outline["head"] else ""
        table = f"<table>{head}<tbody>{''.join(row('td', cells) for cells in outline['rows'])}</tbody></table>"
        fold = outline["fold"]
        parts.append(f"<details><summary>{label_html(fold)}</summary>{table}</details>" if fold else table)
    parts += [f"<p {align}><small>{label_html(line)}</small></p>" for line in _kinds(frame)]
    # tex2jax_ignore and mathjax_ignore: two prices in one sentence are not a formula.
    classes = "ctx-outline tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}" dir="{frame["dir"]}" lang="{frame["lang"]}">{"".join(parts)}</div>'


def to_text(frame: Mapping[str, Any]) -> str:
    outline = frame["outline"]
    table = [" | ".join(map(str, cells)) for cells in [outline["head"], *outline["rows"]] if cells]
    lines = [frame["title"], *outline["sentences"], *table, *_kinds(frame)]
    return "\n".join(map(one_line, lines))


def _kinds(frame: Mapping[str, Any]) -> list[str]:
    return [f"{badge['label']}: {badge['detail']}" for badge in frame["badges"]]
