"""The kinds of input that a panel declares. Each checks untrusted data and describes its own control."""

import json
import reprlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ctxlab.errors import InputError
from ctxlab.i18n import Translator

Values = dict[str, Any]

_MOST_STOPS = 100


def quoted(*values: object) -> str:
    """Values as they are written in Python, cut short, marked as code for a message."""
    return "`" + ", ".join(_written(value) for value in values).replace("`", "'") + "`"


def _written(value: object) -> str:
    too_long_to_print = isinstance(value, int) and value.bit_length() > 200
    return "…" if too_long_to_print else reprlib.repr(value)


@dataclass(frozen=True)
class Field:
    label: str
    _: KW_ONLY
    default: Any = None
    help: str = ""
    assumed: bool = False
    advanced: bool = False
    hidden: bool = False
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)
    resets: Sequence[str] = ()

    def read(self, name: str, value: object, t: Translator) -> Any:
        """`value` as plain JSON, or InputError."""
        raise NotImplementedError

    def initial(self, earlier: Values, t: Translator) -> Any:
        value = self.default(earlier) if callable(self.default) else self.default
        return self._blank(t) if value is None else value

    def describe(self, value: Any, t: Translator) -> dict[str, Any]:
        return {
            "kind": type(self).__name__.lower(),
            "label": self.label and t(self.label),
            "help": self.help and t(self.help),
            **self._details(value, t),
        }

    def _blank(self, t: Translator) -> Any:
        return None

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        return {}


@dataclass(frozen=True)
class Choice(Field):
    options: Mapping[Any, str] | Callable[[Translator], Mapping[Any, str]]

    def read(self, name: str, value: object, t: Translator) -> Any:
        known = self.options(t) if callable(self.options) else self.options
        for option in known:
            if option == value and isinstance(option, bool) == isinstance(value, bool):
                return option
        raise InputError(
            "`{name}` cannot be {given}. Choose one of: {known}.", name=name, given=quoted(value), known=quoted(*known)
        )

    def _labels(self, t: Translator) -> Mapping[Any, str]:
        return self.options(t) if callable(self.options) else {key: t(label) for key, label in self.options.items()}

    def _blank(self, t: Translator) -> Any:
        return next(iter(self._labels(t)))

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        return {"options": [{"value": key, "label": label} for key, label in self._labels(t).items()]}


@dataclass(frozen=True)
class Number(Field):
    low: float
    high: float
    _: KW_ONLY
    step: float = 1
    stops: Sequence[float] = ()
    style: str = "number"

    @property
    def _whole(self) -> bool:
        return isinstance(self.low, int) and isinstance(self.step, int)

    def read(self, name: str, value: object, t: Translator) -> Any:
        limits = {"name": name, "given": quoted(value), "low": quoted(self.low), "high": quoted(self.high)}
        if isinstance(value, bool) or not isinstance(value, int | float) or not self.low <= value <= self.high:
            raise InputError("`{name}` must be a number from {low} to {high}, not {given}.", **limits)
        if self._whole and value != int(value):
            raise InputError("`{name}` must be a whole number from {low} to {high}, not {given}.", **limits)
        return int(value) if self._whole else float(value)

    def _blank(self, t: Translator) -> Any:
        return self.low

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        # Every stop carries its label, so that a slider reads true before Python has answered.
        stops = {*(self.stops or self._even_stops()), *([] if value is None else [value])}
        return {"stops": [[stop, self._format(stop, t)] for stop in sorted(stops)]}

    def _even_stops(self) -> list[float]:
        count = int(round((self.high - self.low) / self.step, 6))
        stride = max(1, -(-count // _MOST_STOPS))
        return [round(self.low + i * self.step, 9) for i in range(0, count + 1, stride)] + [self.high]

    def _format(self, value: float, t: Translator) -> str:
        if self.style == "tokens":
            return t.short(value)
        if self.style == "percent":
            return t.percent(value, _digits(100 * value))
        return t.money(value, 2 * bool(_digits(value))) if self.style == "money" else t.number(value, _digits(value))


def _digits(value: float) -> int:
    return len(f"{value:.3f}".rstrip("0").partition(".")[2])


@dataclass(frozen=True)
class Flag(Field):
    def read(self, name: str, value: object, t: Translator) -> Any:
        if not isinstance(value, bool):
            raise InputError("`{name}` must be `True` or `False`, not {given}.", name=name, given=quoted(value))
        return value

    def _blank(self, t: Translator) -> Any:
        return False


@dataclass(frozen=True)
class Text(Field):
    limit: int = 2000
    _: KW_ONLY
    lines: int = 1
    placeholder: str = ""

    def read(self, name: str, value: object, t: Translator) -> Any:
        if not isinstance(value, str):
            raise InputError("`{name}` must be text, not {given}.", name=name, given=quoted(value))
        if len(value) > self.limit:
            raise InputError("Shorten `{name}`. The limit in characters is {limit}.", name=name, limit=self.limit)
        # Half of a surrogate pair cannot be sent to the page.
        return value.encode("utf-8", "replace").decode("utf-8")

    def _blank(self, t: Translator) -> Any:
        return ""

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        return {"lines": self.lines, "placeholder": self.placeholder and t(self.placeholder)}


@dataclass(frozen=True)
class ListOf(Field):
    item: Field
    limit: int = 20

    def read(self, name: str, value: object, t: Translator) -> Any:
        if not isinstance(value, list | tuple):
            raise InputError("`{name}` must be a list, not {given}.", name=name, given=quoted(value))
        if len(value) > self.limit:
            raise InputError("Shorten `{name}`. The limit in items is {limit}.", name=name, limit=self.limit)
        return [self.item.read(f"{name}[{i}]", item, t) for i, item in enumerate(value)]

    def initial(self, earlier: Values, t: Translator) -> Any:
        return self.read("default", super().initial(earlier, t) or [], t)

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        return {"item": self.item.describe(None, t), "limit": self.limit}


@dataclass(frozen=True)
class Record(Field):
    fields: Mapping[str, Field]

    def read(self, name: str, value: object, t: Translator) -> Any:
        if not isinstance(value, Mapping):
            raise InputError("`{name}` must be a dictionary, not {given}.", name=name, given=quoted(value))
        for key in value:
            if key not in self.fields:
                raise InputError(
                    "There is no input {given}. Choose from: {known}.", given=quoted(key), known=quoted(*self.fields)
                )
        values: Values = {}
        for key, kind in self.fields.items():
            path = f"{name}.{key}" if name else key
            values[key] = kind.read(path, value[key], t) if key in value else kind.initial(values, t)
        return values

    def _blank(self, t: Translator) -> Any:
        return self.read("", {}, t)

    def _details(self, value: Any, t: Translator) -> dict[str, Any]:
        values = value or self._blank(t)
        return {"fields": {key: kind.describe(values[key], t) for key, kind in self.fields.items()}, "blank": values}


@dataclass(frozen=True)
class Json(Field):
    """Data of a shape that only the panel knows, and must check."""

    limit: int = 100_000

    def read(self, name: str, value: object, t: Translator) -> Any:
        try:
            text = json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
        except TypeError, ValueError, RecursionError:
            raise InputError("`{name}` must hold only text, numbers, lists and dictionaries.", name=name) from None
        return json.loads(Text("", self.limit).read(name, text, t))
