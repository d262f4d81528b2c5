"""One pure function per widget: (inputs, language) -> a JSON frame with every label translated.

A panel is any module here that is not shared machinery. It has TITLE, INPUTS and draw(values, t).
"""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from ctxlab.errors import InputError
from ctxlab.i18n import Translator, translator
from ctxlab.panels import form
from ctxlab.sim.validation import quoted

Frame = dict[str, Any]

_MACHINERY = {"badges", "charts", "form", "inputs", "outline"}


@cache
def names() -> tuple[str, ...]:
    found = (module.name for module in pkgutil.iter_modules(__path__))
    return tuple(sorted(name for name in found if name not in _MACHINERY and not name.startswith("_")))


def load(name: str) -> ModuleType:
    if name not in names():
        raise InputError(
            "There is no widget {given}. Choose one of: {known}.", given=quoted(name), known=quoted(*names())
        )
    return import_module(f"{__name__}.{name}")


def compute(name: str, inputs: object = None, lang: str | None = None) -> Frame:
    """The frame that a view draws. `inputs` may be untrusted; what is wrong with it raises InputError."""
    t = translator(lang)
    panel = load(name)
    given, values = form.read(panel.INPUTS, {} if inputs is None else inputs, t)
    data = panel.draw(values, t)
    return {
        "panel": name,
        "lang": t.code,
        "dir": t.direction,
        "title": t(panel.TITLE),
        "inputs": given,
        "values": form.shown_values(panel.INPUTS, values),
        "controls": form.controls(panel.INPUTS, given, values, t),
        "ui": _shared_words(t),
        "outline": data.pop("outline"),
        "badges": data.pop("badges", []),
        "data": data,
    }


def reply(name: str, inputs: object, lang: str) -> Frame:
    """For a widget that is already on screen: a frame, or a message to show above the last good one."""
    try:
        return compute(name, inputs, lang)
    except InputError as error:
        return {"error": error.text(translator(lang))}


def _shared_words(t: Translator) -> dict[str, str]:
    return {
        "assumptions": t("Assumptions"),
        "assumptions_help": t("Nobody has measured these. Change them and see whether the conclusion holds."),
        "more": t("More settings"),
        "kinds": t("Where the figures come from"),
        "reset": t("Start over"),
        "busy": t("Calculating…"),
        "waiting": t("Python has not answered yet. If no other cell is running, run this cell again."),
        "restarted": t("Python was stopped or restarted. Run the notebook's cells again, from the top."),
        "failed": t("The calculation failed. Try again, or reload the page."),
        "play": t.within("player", "Play"),
        "pause": t.within("player", "Pause"),
        "back": t.within("player", "Step back"),
        "forward": t.within("player", "Step forward"),
        "position": t.within("player", "Position"),
    }
