"""Checks on what a student passes to the simulator."""

from collections.abc import Collection

from ctxlab.errors import InputError

MAX_TOKENS = 10_000_000


def check_number(name: str, value: object, low: float = 0, high: float = MAX_TOKENS, *, whole: bool = False) -> None:
    if whole and type(value) is not int:
        raise InputError("`{name}` must be a whole number, not `{given}`.", name=name, given=repr(value)[:40])
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(
            "`{name}` must be a number from {low} to {high}, not `{given}`.",
            name=name,
            low=low,
            high=high,
            given=repr(value)[:40],
        )


def check_choice(name: str, value: object, known: Collection[object]) -> None:
    if not isinstance(value, str | int) or value not in known:
        raise InputError(
            "`{name}` cannot be `{given}`. Choose one of: `{known}`.",
            name=name,
            given=repr(value)[:40],
            known=", ".join(map(str, known)),
        )
