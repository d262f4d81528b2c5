"""Whether a result is the expected one, as a person would see it."""

from collections.abc import Mapping, Set
from decimal import Decimal
from math import isclose
from numbers import Integral, Real

TOLERANCE = 1e-9


def same(expected: object, actual: object) -> bool:
    """Forgives float noise, a tuple for a list and the order of a dict. The expected value decides how to compare."""
    if expected is None or isinstance(expected, bool):
        return actual is expected
    if isinstance(expected, int | float):
        if isinstance(actual, bool) or not isinstance(actual, Real | Decimal):
            return False
        if isinstance(expected, Integral) and isinstance(actual, Integral):
            return expected == actual
        try:
            return isclose(expected, actual, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        except OverflowError, ValueError:
            return False
    if isinstance(expected, list | tuple):
        return (
            isinstance(actual, list | tuple)
            and len(actual) == len(expected)
            and all(map(same, expected, actual, strict=True))
        )
    if isinstance(expected, Mapping):
        if not isinstance(actual, Mapping) or set(actual) != set(expected):
            return False
        return all(same(value, actual[key]) for key, value in expected.items())
    if isinstance(expected, Set):
        return isinstance(actual, Set) and set(actual) == set(expected)
    return expected.__eq__(actual) is True
