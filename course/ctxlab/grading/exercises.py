"""What is known about a test that belongs to one of ctxlab's own exercises. The words never come from a run."""

import re
from functools import cache

from markupsafe import Markup

from ctxlab import content
from ctxlab.errors import InputError
from ctxlab.grading import markup
from ctxlab.grading.master import MasterCell

_KEY = re.compile(r"""ctxlab\.check\(["']([\w/-]+)["']""")


def exercise_name(cell: MasterCell) -> str:
    found = _KEY.search(cell.released) if cell.is_test else None
    return found[1].partition("/")[2] if found else cell.name


@cache
def misconception_message(cell: MasterCell, misconception: str, lang: str) -> Markup | None:
    """Placeholders are left blank, since their values come from the cases, which may be hidden."""
    if not (found := _KEY.search(cell.released)):
        return None
    try:
        message = content.entry(found[1], f"texts.{lang}", "exercises")["wrong"].get(misconception)
    except InputError:
        return None
    return markup.clean(re.sub(r"\{\w+\}", "…", message["html"])) if message else None
