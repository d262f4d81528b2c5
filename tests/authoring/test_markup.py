import re

import pytest
from markdown_it import MarkdownIt

from ctxlab.authoring.markup import for_notebook, split_list, to_html, unwrap

render = MarkdownIt("commonmark").enable("table").render

DOCUMENTS = [
    "# Title\n\nOne *two* **three** [four](five.ipynb).\n\n***\n\nSix",
    "- a\n- b\n  1. c\n  2. d\n- e",
    "9. a\n\n   more\n10. b",
    "- a\n  ```python\n  x = '$1' < 2\n\n  y\n  ```\n- b",
    "> a\n>\n> - b\n> - c\n>\n> ```\n> d\n> ```\n\nafter",
    "| a | b |\n|---|--:|\n| `x \\| y` | |",
    "``a ` b`` and `**c**` and `$d$`",
]


def shape(markup):
    return " ".join(re.sub(r"</?(span|div|p)\b[^>]*>| style=\"[^\"]*\"", "", markup).replace("<", " <").split())


@pytest.mark.parametrize("lang", ["en", "he", "zh-Hant"])
@pytest.mark.parametrize("text", DOCUMENTS)
def test_markup_adds_wrappers_and_changes_nothing_else(text, lang):
    assert shape(render(for_notebook(text, lang))).replace("> ", ">") == shape(render(text)).replace("> ", ">")


def test_what_only_looks_like_markup_stays_text():
    assert to_html("Run <name> for ~5 or ~6.", "en") == "Run &lt;name&gt; for ~5 or ~6."
    assert "$" not in for_notebook("From $3 to \\$15, or $ alone.", "en")


def test_bold_holds_beside_chinese_punctuation_and_hebrew_prefixes():
    assert to_html("請**「壓縮」**它", "zh-Hant") == "請<strong>「壓縮」</strong>它"
    assert "ב<strong><span" in to_html("ב**`/clear`**", "he")


def test_lines_join_with_a_space_except_within_chinese():
    assert unwrap("one\ntwo 壓縮\n**視窗**，\n`/clear` 之後\nClaude") == "one two 壓縮**視窗**，`/clear` 之後 Claude"


def test_a_closing_list_splits_into_whole_items():
    assert split_list("Why?\n\n1. a\n   b\n\n   ```\n     c\n   ```\n2. d") == ("Why?", ["a\nb\n\n```\n  c\n```", "d"])
