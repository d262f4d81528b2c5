"""The kinds of input that a panel declares. Each checks untrusted data and describes its own control."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ctxlab.errors import InputError
from ctxlab.i18n import Translator
from ctxlab.sim.validation import check_choice, check_number, quoted

type Values = dict[str, Any]

_MOST_STOPS = 100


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

    def describe(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        """`shown` holds the values that the control must be able to show: several, for the items of a list."""
        return {
            "kind": type(self).__name__.lower(),
            "label": self.label and t(self.label),
            "help": self.help and t(self.help),
            **self._details(shown, t),
        }

    def _blank(self, t: Translator) -> Any:
        return None

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        return {}


@dataclass(frozen=True)
class Choice(Field):
    """`options` maps each value to its label, or only lists the values of an input that has no control."""

    options: Collection[Any] | Callable[[Translator], Mapping[Any, str]]

    def read(self, name: str, value: object, t: Translator) -> Any:
        value = _without_point(value)
        check_choice(name, value, self.options(t) if callable(self.options) else self.options)
        return value

    def _labels(self, t: Translator) -> Mapping[Any, str]:
        if isinstance(self.options, Mapping):
            return {key: label and t(label) for key, label in self.options.items()}
        return self.options(t) if callable(self.options) else dict.fromkeys(self.options, "")

    def _blank(self, t: Translator) -> Any:
        return next(iter(self._labels(t)))

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        return {"options": [{"value": key, "label": label} for key, label in self._labels(t).items()]}


def _without_point(value: object) -> Any:
    """JSON and arithmetic do not tell 2.0 from 2."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


@dataclass(frozen=True)
class Number(Field):
    low: float
    high: float
    _: KW_ONLY
    step: float = 1
    stops: Sequence[float] = ()
    style: str = "number"

    def read(self, name: str, value: object, t: Translator) -> Any:
        whole, number = isinstance(self.low, int) and isinstance(self.step, int), _without_point(value)
        check_number(name, number, self.low, self.high, whole=whole)
        return number if whole else float(number)

    def _blank(self, t: Translator) -> Any:
        return self.low

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        # Every stop carries its label, so that a slider reads true before Python has answered.
        stops = {*(self.stops or self._even_stops()), *shown}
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

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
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

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        return {"item": self.item.describe([item for items in shown for item in items], t), "limit": self.limit}


@dataclass(frozen=True)
class Record(Field):
    fields: Mapping[str, Field]

    def read(self, name: str, value: object, t: Translator) -> Any:
        if not isinstance(value, Mapping):
            raise InputError("`{name}` must be a dictionary, not {given}.", name=name or "inputs", given=quoted(value))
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

    def _details(self, shown: Sequence[Any], t: Translator) -> dict[str, Any]:
        return {"fields": {key: kind.describe([one[key] for one in shown], t) for key, kind in self.fields.items()}}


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
