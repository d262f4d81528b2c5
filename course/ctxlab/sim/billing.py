"""Price lists, and what a request costs under them."""

import datetime
import re
from functools import cache
from typing import NamedTuple

from ctxlab.errors import CourseError
from ctxlab.reading import read_text
from ctxlab.sim.profiles import DATA
from ctxlab.sim.validation import check_choice, check_number
from ctxlab.tables import named_rows

MAX_FILE_BYTES = 1_000_000


class Rates(NamedTuple):
    """Dollars per million tokens, for requests of at most `up_to` tokens."""

    up_to: float
    input: float
    write_short: float
    write_long: float
    read: float
    output: float

    def cost(self, input: int, cache_write: int, cache_read: int, output: int, long_cache: bool = False) -> float:
        write = self.write_long if long_cache else self.write_short
        return (input * self.input + cache_write * write + cache_read * self.read + output * self.output) / 1e6


class PriceList(NamedTuple):
    model: str
    title: str
    tiers: tuple[Rates, ...]
    min_cacheable: int
    short_minutes: int
    long_minutes: int
    date: str
    source: str

    def rates(self, context: int = 0) -> Rates:
        for tier in self.tiers:
            if context <= tier.up_to:
                return tier
        return self.tiers[-1]

    def cost(
        self, *, input: int = 0, cache_write: int = 0, cache_read: int = 0, output: int = 0, long_cache: bool = False
    ) -> float:
        """Dollars for one request."""
        sizes = {"input": input, "cache_write": cache_write, "cache_read": cache_read, "output": output}
        for name, tokens in sizes.items():
            check_number(name, tokens, high=10**12)
        return self.rates(input + cache_write + cache_read).cost(input, cache_write, cache_read, output, long_cache)


def prices(model: str | PriceList) -> PriceList:
    """The price list of a model, such as "claude-opus-5-5"."""
    if isinstance(model, PriceList):
        return model
    check_choice("model", model, price_lists())
    return price_lists()[model]


@cache
def price_lists() -> dict[str, PriceList]:
    return read_price_lists(read_text(DATA / "prices.csv", MAX_FILE_BYTES))


_LIMITS = ("min_cacheable", "short_minutes", "long_minutes")
_COLUMNS = ("model", "title", *Rates._fields, *_LIMITS, "date", "source")


def read_price_lists(text: str) -> dict[str, PriceList]:
    """Rows of one model are its tiers. Teachers edit this file in spreadsheets, so it is read as they save it."""
    lists: dict[str, PriceList] = {}
    for line, row in named_rows(text, _COLUMNS, "prices.csv"):
        model = row["model"].lower()
        try:
            if empty := [column for column in _COLUMNS if not row[column] and column != "up_to"]:
                raise ValueError(f"fill in {', '.join(empty)}, or remove the row")
            rates = Rates(_count(row, "up_to") if row["up_to"] else 1e18, *(_price(row, k) for k in Rates._fields[1:]))
            tiers = tuple(sorted((*(lists[model].tiers if model in lists else ()), rates)))
            if len({tier.up_to for tier in tiers}) < len(tiers):
                raise ValueError(f"{model} has two rows with the same up_to")
            least, short, long = (_count(row, column) for column in _LIMITS)
            lists[model] = PriceList(model, row["title"], tiers, least, short, long, _date(row), row["source"])
        except ValueError as error:
            raise CourseError(f"prices.csv, line {line}: {error}.") from None
    if not lists:
        raise CourseError("prices.csv has headings but no prices.")
    return lists


def _price(row: dict[str, str], column: str) -> float:
    """A comma is a decimal one, except in 1,250, which could be either."""
    text = row[column].strip("$ ")
    if not re.fullmatch(r"\d{0,6}[.,]?\d{1,12}(?:[eE][+-]?0?\d)?", text) or re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"{column} is {row[column]!r}. Write a price in dollars, such as 2.50")
    return float(text.replace(",", "."))


def _count(row: dict[str, str], column: str) -> int:
    found = re.fullmatch(r"(\d{1,3}(?:[\s,.']\d{3}){1,3}|\d{1,12})(?:[.,]00?)?", row[column])
    if not found:
        raise ValueError(f"{column} is {row[column]!r}. Write a whole number, such as 1024")
    return int(re.sub(r"\D", "", found[1]))


def _date(row: dict[str, str]) -> str:
    try:
        return datetime.date.fromisoformat(row["date"].replace("/", "-")).isoformat()
    except ValueError:
        raise ValueError(f"date is {row['date']!r}. Write it as 2026-11-19, and format that column as text") from None
