"""Plain Markdown to Markdown that Jupyter shows correctly in every script.

Jupyter sets no direction, strips style sheets, reads `$3 … $15` as mathematics, leaves the asterisks of `**「粗體」**`
showing, and turns a line break in Chinese into a space. Direction marks would end up in pasted code, so none are used.
"""

import re
from collections.abc import Iterable
from textwrap import indent

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ctxlab.authoring.blocks import CODE_SPAN
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
from ctxlab.i18n.direction import isolate_figures

# Only the blocks: `_inline` works on their source.
_AUTHORED = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
_RENDERER = MarkdownIt("commonmark").enable("table")

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_BREAK_IN_CHINESE = re.compile(f"(?<=[{_WIDE}])(\\**)\n(?=\\**[{_WIDE}])|(?<=[，。、；：！？」）])()\n")
_STRONG = re.compile(r"(?<!\\)\*\*(?=\S)(.+?)(?<=[^\s\\])\*\*(?!\*)")
_EMPHASIS = re.compile(r"(?<![\\*])\*(?=[^\s*])(.+?)(?<=[^\s\\])\*")
_RTL_QUOTE = "border-left:none;border-right:5px solid rgba(128,128,128,0.35)"


def for_notebook(text: str, lang: str) -> str:
    language = LANGUAGES[lang]
    body = _blocks(_tree(text).children, language.direction == "rtl")
    if lang == SOURCE_LANGUAGE:
        return body
    # The active cell's toolbar floats at the top right, where a right-to-left text begins.
    room = ' style="padding-top:1.2em"' if language.direction == "rtl" else ""
    return f'<div dir="{language.direction}" lang="{lang}"{room}>\n\n{body}\n\n</div>'


def to_html(text: str, lang: str) -> str:
    """For a box that has its direction already."""
    markup: str = _RENDERER.render(_blocks(_tree(text).children, LANGUAGES[lang].direction == "rtl"))
    lone_paragraph = markup.startswith("<p>") and markup.count("<p>") == 1 and markup.endswith("</p>\n")
    return markup[3:-5] if lone_paragraph else markup.strip()


def unwrap(text: str) -> str:
    """Join the lines of one paragraph."""
    text = re.sub(r"[ \t]*\n[ \t]*", "\n", text.strip())
    return _BREAK_IN_CHINESE.sub(lambda found: found[1] or "", text).replace("\n", " ")


def split_list(text: str) -> tuple[str, list[str]]:
    """The text before its closing list, and that list's items. With no such list there are no items."""
    nodes = _tree(text).children
    if not nodes or nodes[-1].type not in ("bullet_list", "ordered_list"):
        return text, []
    lines = text.split("\n")
    items = []
    for start, end in (item.map for item in nodes[-1].children if item.map):
        marker = re.match(r"\s*\S+ *", lines[start])
        width = marker.end() if marker else 0
        rest = [re.sub(f"^ {{0,{width}}}", "", line) for line in lines[start + 1 : end]]
        items.append("\n".join([lines[start][width:], *rest]).strip())
    return "\n".join(lines[: (nodes[-1].map or (0, 0))[0]]).strip(), items


def _tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_AUTHORED.parse(text))


def _blocks(nodes: Iterable[SyntaxTreeNode], rtl: bool, gap: str = "\n\n") -> str:
    return gap.join(_block(node, rtl) for node in nodes)


def _block(node: SyntaxTreeNode, rtl: bool) -> str:
    match node.type:
        case "paragraph":
            text = _inline(node, rtl)
            # The paragraphs of a tight list get no <p>, which is what Jupyter aligns to the left.
            return f'<span style="display:block;text-align:right">{text}</span>' if rtl and not node.hidden else text
        case "heading":
            return f"{'#' * int(node.tag[1])} {_inline(node, rtl)}"
        case "fence" | "code_block":
            fence = node.markup or "````"
            code = f"{fence}{node.info}\n{node.content}{fence}"
            return f'<div dir="ltr">\n\n{code}\n\n</div>\n' if rtl else code
        case "blockquote":
            body = _blocks(node.children, rtl)
            if rtl:
                return f'<blockquote style="{_RTL_QUOTE}">\n\n{body}\n\n</blockquote>\n'
            return "\n".join(f"> {line}".rstrip() for line in body.split("\n"))
        case "bullet_list" | "ordered_list":
            return _list(node, rtl)
        case "table":
            return _table(node, rtl)
    return "***"


def _list(node: SyntaxTreeNode, rtl: bool) -> str:
    parts = [part for item in node.children for part in item.children]
    tight = all(part.hidden if part.type == "paragraph" else part.type.endswith("_list") for part in parts)
    if not tight:
        for part in parts:
            if part.type == "paragraph" and part.nester_tokens:
                part.nester_tokens.opening.hidden = False
    gap = "\n" if tight else "\n\n"
    items = []
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        marker = f"{number}{node.markup} " if node.type == "ordered_list" else f"{node.markup} "
        items.append(marker + indent(_blocks(item.children, rtl, gap), " " * len(marker)).lstrip(" "))
    return gap.join(items)


def _table(node: SyntaxTreeNode, rtl: bool) -> str:
    rows = [row.children for section in node.children for row in section.children]
    lines = [[_inline(cell, rtl).replace("|", "\\|") for cell in row] for row in rows]
    # Jupyter's own style sheet overrides a column's alignment, so each cell carries it.
    sides = [str(cell.attrs.get("style", "text-align:left")) for cell in rows[0]]
    if rtl:
        sides = [side.replace("left", "right") for side in sides]
    lines = [
        [f'<span style="display:block;{side}">{cell}</span>' for side, cell in zip(sides, line, strict=True)]
        for line in lines
    ]
    lines.insert(1, ["---"] * len(sides))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _inline(parent: SyntaxTreeNode, rtl: bool) -> str:
    source = "<br>".join(
        unwrap(line) for line in re.split(r"(?:\\| {2,})\n", parent.children[0].content if parent.children else "")
    )
    spans = [found[0] for found in CODE_SPAN.finditer(source)]
    text = CODE_SPAN.sub("\0", source)
    text = re.sub(r"\\?<(?!br>|https?:)", "&lt;", text)
    text = re.sub(r"\\?~", "&#126;", text)
    if not text.isascii():
        text = _EMPHASIS.sub(r"<em>\1</em>", _STRONG.sub(r"<strong>\1</strong>", text))
    text = text.replace("\\$", "$")
    text = (isolate_figures(text) if rtl else text).replace("$", "<span>&#36;</span>")
    wrapper = '<span dir="ltr" style="display:inline-block">{}</span>' if rtl else "{}"
    return re.sub("\0", lambda _: wrapper.format(spans.pop(0)), text)
