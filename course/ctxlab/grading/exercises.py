"""What is known about a test that belongs to one of ctxlab's own exercises."""

import re
from functools import lru_cache

from markupsafe import Markup

from ctxlab import content
from ctxlab.errors import InputError
from ctxlab.grading import markup
from ctxlab.grading.master import MasterCell

_KEY = re.compile(r"""ctxlab\.check\(["']([\w/-]+)["']""")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIGURE = re.compile(r"[-$]?[\d.,]{1,9}[%KM]?")


def exercise_name(cell: MasterCell) -> str:
    found = _KEY.search(cell.released) if cell.is_test else None
    return found[1].partition("/")[2] if found else cell.name


def is_own_test(cell: MasterCell) -> bool:
    return cell.is_test and bool(_KEY.search(cell.released)) and "ctxlab.grade(" in cell.source


@lru_cache(maxsize=1024)
def misconception_message(cell: MasterCell, misconception: str, lang: str, words: str = "") -> Markup | None:
    """`words` is what the check showed, from which the placeholders are filled."""
    if not (found := _KEY.search(cell.released)):
        return None
    try:
        message = content.entry(found[1], f"texts.{lang}", "exercises")["wrong"].get(misconception)
        public = str(content.entry(found[1], "exercises", "exercises"))
    except InputError:
        return None
    if not message:
        return None
    values = {}
    pattern = "(.{1,200}?)".join(map(re.escape, _PLACEHOLDER.split(message["text"])[::2]))
    if words and (shown := re.search(f"^{pattern}$", words, re.MULTILINE)):
        for name, value in zip(_PLACEHOLDER.findall(message["text"]), shown.groups(), strict=True):
            # Any other text could be a hidden case that the student's code remembered.
            if _FIGURE.fullmatch(value) or value in public:
                values[name] = Markup("<bdi>{}</bdi>").format(value)
    return markup.clean(_PLACEHOLDER.sub(lambda slot: values.get(slot[1], "…"), message["html"]))
