"""Between named tuples and the JSON that a widget sends back, which may have been changed on the way."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, get_args, get_origin, get_type_hints

from ctxlab.errors import InputError
from ctxlab.logs.trace import CATEGORY_OF, CUT_KINDS, NAMED_KINDS, Trace
from ctxlab.untrusted import harmless

LARGEST = 10**12
_TYPES: dict[type, set[type]] = {int: {int}, float: {int, float}, bool: {bool}, str: {str}}


def restore[T](shape: type[T], value: object) -> T:
    """`value` as the named tuple `shape`, with every field checked against its annotation."""
    try:
        restored: T = _restore(shape, [value])[0]
    except TypeError, ValueError:
        raise damaged() from None
    return restored


def restore_trace(value: object) -> Trace:
    """A trace that has been through JSON, checked."""
    trace = restore(Trace, value)
    calls, entries, cuts = trace.calls, trace.entries, trace.cuts
    if not (
        all(call.request == index for index, call in enumerate(calls))
        and all(entry.kind in CATEGORY_OF and entry.request <= len(calls) for entry in entries)
        and all(cut.kind in CUT_KINDS and cut.request <= len(calls) for cut in cuts)
        and all(cut.back_to <= cut.entry <= len(entries) for cut in cuts)
        and all(one.kind in NAMED_KINDS for cut in cuts for one in cut.named)
    ):
        raise damaged()
    return trace


def damaged() -> InputError:
    return InputError("This data is damaged. Open the log or the folder again.")


def _restore(shape: Any, values: Sequence[Any]) -> Sequence[Any]:
    """Many values of one shape. A table is checked a column at a time, which leaves the loops to C."""
    if not values:
        return values
    found = set(map(type, values))
    if not (found <= _TYPES[shape] if shape in _TYPES else all(issubclass(one, list | tuple) for one in found)):
        raise TypeError
    if shape is str:
        safe = {text: harmless(text, 300) for text in set(values)}
        return [safe[text] for text in values]
    if shape in _TYPES:
        if not all(0 <= number <= LARGEST for number in set(values)):
            raise ValueError
        return values
    if get_origin(shape) is list:
        items = iter(_restore(get_args(shape)[0], list(chain.from_iterable(values))))
        return [list(islice(items, len(value))) for value in values]
    columns = zip(_fields(shape), zip(*values, strict=True), strict=True)
    return list(map(shape._make, zip(*(_restore(field, column) for field, column in columns), strict=True)))


@cache
def _fields(shape: Any) -> tuple[Any, ...]:
    return tuple(get_type_hints(shape).values())
