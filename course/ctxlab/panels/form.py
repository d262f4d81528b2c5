"""A panel's inputs as a whole: reading them, and choosing the controls to show."""

from collections.abc import Mapping
from typing import Any

from ctxlab.i18n import Translator, translator
from ctxlab.panels.inputs import Choice, Field, Json, ListOf, Record, Values

type Fields = Mapping[str, Field]


def read(fields: Fields, inputs: Any, t: Translator) -> tuple[Values, Values]:
    """What was given, checked, and the same with every default filled in."""
    exposed = ListOf("", Choice("", tuple(fields)), limit=len(fields))
    values = Record("", {**fields, "controls": exposed}).read("", inputs, t)
    given = {name: value for name, value in values.items() if name in inputs}
    del values["controls"]
    return given, values


def filled(fields: Fields, inputs: Values) -> Values:
    """Checked and with every default, in the language in use."""
    return read(fields, inputs, translator())[1]


def shown_values(fields: Fields, values: Values) -> Values:
    return {name: value for name, value in values.items() if not isinstance(fields[name], Json)}


def controls(fields: Fields, given: Values, values: Values, t: Translator) -> list[dict[str, Any]]:
    """In the order in which a lesson names them. A hidden input is listed too, for the view that sets it."""
    exposed = given.get("controls", fields)
    listed = dict.fromkeys([*exposed, *(name for name, kind in fields.items() if kind.hidden)])
    return [
        {
            "name": name,
            "place": _place(fields[name], chosen="controls" in given),
            "resets": list(fields[name].resets),
            **fields[name].describe([values[name]], t),
        }
        for name in listed
        if all(values[other] in allowed for other, allowed in fields[name].when.items())
    ]


def _place(kind: Field, chosen: bool) -> str:
    if kind.hidden:
        return "none"
    if kind.assumed:
        return "assumptions"
    return "more" if kind.advanced and not chosen else "bar"
