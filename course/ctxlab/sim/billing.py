"""Price lists, and what a request costs under them."""

import csv
import io
from functools import cache
from typing import NamedTuple

from ctxlab.errors import CourseError
from ctxlab.sim.profiles import DATA
from ctxlab.sim.validation import check_choice, check_number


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
    return read_price_lists(DATA.joinpath("prices.csv").read_text("utf-8-sig"))


_COLUMNS = ("model", "title", *Rates._fields, "min_cacheable", "short_minutes", "long_minutes", "date", "source")


def read_price_lists(text: str) -> dict[str, PriceList]:
    """Rows of one model are its tiers. Teachers edit this file in spreadsheets, so it is read as they save it."""
    for delimiter in ",;\t":
        rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, None), delimiter=delimiter)]
        for start, row in enumerate(rows):
            header = [cell.lower().replace(" ", "_") for cell in row]
            if set(_COLUMNS) <= set(header):
                return _price_lists(header, rows[start + 1 :], first_line=start + 2)
    raise CourseError(f"prices.csv needs a header row with these columns: {', '.join(_COLUMNS)}.")


def _price_lists(header: list[str], rows: list[list[str]], first_line: int) -> dict[str, PriceList]:
    lists: dict[str, PriceList] = {}
    for line, cells in enumerate(rows, first_line):
        if not any(cells):
            continue
        row = dict(zip(header, cells, strict=False))
        try:
            model = row["model"].lower()
            rates = Rates(int(row["up_to"]) if row["up_to"] else 1e18, *(float(row[k]) for k in Rates._fields[1:]))
            limits = int(row["min_cacheable"]), int(row["short_minutes"]), int(row["long_minutes"])
            tiers = tuple(sorted((*(lists[model].tiers if model in lists else ()), rates)))
            if not all(0 <= value <= 1e18 for value in (*rates, *limits)):
                raise ValueError("a number is out of range")
            if len({tier.up_to for tier in tiers}) < len(tiers):
                raise ValueError(f"{model} has two rows with the same up_to")
            lists[model] = PriceList(model, row["title"], tiers, *limits, row["date"], row["source"])
        except (KeyError, ValueError) as error:
            raise CourseError(
                f"prices.csv, line {line}: {error}. Fill every column, and write numbers as 2.50 and 100000."
            ) from None
    return lists
