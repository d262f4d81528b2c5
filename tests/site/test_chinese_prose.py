"""CommonMark does not close `**粗體：**` before a Han character, so a translation can leave asterisks on the page."""

import re

import pytest

from ctxlab.authoring.derive import derive_text
from ctxlab.publishing.markup import prose


def stray_asterisks(text, lang):
    outside_code = re.sub(r"<code.*?</code>", "", str(prose(text, lang)), flags=re.S)
    return re.findall(r".{0,10}\*+.{0,10}", outside_code)


@pytest.mark.parametrize("lang", ["zh-Hant", "zh-Hans"])
def test_no_asterisk_reaches_the_page(root, lang):
    paths = [*root.glob("course/lessons/*/zh-Hant.md"), *root.glob("site/pages/*/zh-Hant.md")]
    assert paths
    for path in paths:
        text = path.read_text(encoding="utf-8")
        text = derive_text(text, lang) if lang == "zh-Hans" else text
        assert not stray_asterisks(text, lang), f"{path}: move the punctuation outside the bold text"
