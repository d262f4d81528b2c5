"""Between named tuples and the JSON that a widget sends back, which may have been changed on the way."""

from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from ctxlab.errors import InputError
from ctxlab.untrusted import harmless

LARGEST = 10**12


def restore[T](shape: type[T], value: object) -> T:
    """`value` as the named tuple `shape`, with every field checked against its annotation."""
    try:
        restored: T = _restore(shape, value)
    except TypeError, ValueError:
        raise damaged() from None
    return restored


def damaged() -> InputError:
    return InputError("This data is damaged. Open the log or the folder again.")


def _restore(shape: Any, value: Any) -> Any:
    if shape in (int, float):
        if type(value) not in (int, shape) or not 0 <= value <= LARGEST:
            raise ValueError
        return value
    if shape in (str, bool):
        if type(value) is not shape:
            raise TypeError
        return harmless(value, 300) if shape is str and value else value
    if not isinstance(value, list | tuple):
        raise TypeError
    if get_origin(shape) is list:
        return [_restore(get_args(shape)[0], item) for item in value]
    return shape(*(_restore(field, item) for field, item in zip(_fields(shape), value, strict=True)))


@cache
def _fields(shape: Any) -> tuple[Any, ...]:
    return tuple(get_type_hints(shape).values())
