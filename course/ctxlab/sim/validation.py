"""Checks on what a student passes to the simulator or to a widget."""

import reprlib
from collections.abc import Collection

from ctxlab.errors import InputError

MAX_TOKENS = 10_000_000

_SHORT = reprlib.Repr(maxstring=60)


def quoted(*values: object) -> str:
    """Values as they are written in Python, cut short, marked as code for a message."""
    return "`" + ", ".join(map(_written, values)).replace("`", "'") + "`"


def _written(value: object) -> str:
    too_long_to_print = isinstance(value, int) and value.bit_length() > 200
    return "…" if too_long_to_print else _SHORT.repr(value)


def check_number(name: str, value: object, low: float = 0, high: float = MAX_TOKENS, *, whole: bool = False) -> None:
    is_number = type(value) is int or (not whole and isinstance(value, float))
    if is_number and low <= value <= high:  # type: ignore[operator]
        return
    limits = {"name": name, "given": quoted(value), "low": quoted(low), "high": quoted(high)}
    if whole and not is_number:
        raise InputError("`{name}` must be a whole number from {low} to {high}, not {given}.", **limits)
    raise InputError("`{name}` must be a number from {low} to {high}, not {given}.", **limits)


def check_choice(name: str, value: object, known: Collection[object]) -> None:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or value not in known:
        raise InputError(
            "`{name}` cannot be {given}. Choose one of: {known}.", name=name, given=quoted(value), known=quoted(*known)
        )
