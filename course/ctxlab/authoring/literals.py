"""Plain data as Python source that is the same on every run and in every Python version."""

import json
import math
import re

_INVISIBLE = re.compile("[\x7f-\xa0\xad\u061c\u200b-\u200f\u2028-\u202f\u2060-\u2069\ud800-\udfff\ufeff]")


def literal(value: object) -> str:
    """`repr` will not do: it orders sets by chance, and escapes whatever its Unicode tables do not know."""
    match value:
        case None | bool() | int() | bytes():
            return repr(value)
        case float() if math.isinf(value):
            return "1e999" if value > 0 else "-1e999"
        case float() if not math.isnan(value):
            # A result's last digits can differ between platforms.
            return repr(float(f"{value:.12g}") + 0.0)
        case str():
            return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
        case list():
            return f"[{', '.join(map(literal, value))}]"
        case tuple():
            return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
        case set() | frozenset():
            return f"{{{', '.join(sorted(map(literal, value)))}}}" if value else "set()"
        case dict():
            return f"{{{', '.join(f'{literal(key)}: {literal(item)}' for key, item in value.items())}}}"
    raise ValueError(f"cases and results must be plain data, and {value!r:.60} is not")
