"""What real requests cost. A model with no price list has no price."""

import re
from collections.abc import Iterable
from functools import cache

from ctxlab.logs.trace import Call, Usage
from ctxlab.sim.billing import PriceList, price_lists, prices

# A cloud's prefix, and a snapshot's date or a window's size after the name.
_DECORATION = re.compile(r"^.*(?:/|anthropic\.)|(?:[-@]\d{8}|-\d{4}-\d\d-\d\d)?(?:-v\d+(?::\d+)?)?(?:\[1m\])?$")


@cache
def price_list(model: str, instead: str = "") -> PriceList | None:
    """`instead` names a price list to use whatever the model was."""
    return prices(instead) if instead else price_lists().get(_DECORATION.sub("", model.lower()))


def cost(usage: Usage, listed: PriceList) -> float:
    rates = listed.rates(usage.context)
    short = rates.cost(usage.input, usage.cache_write - usage.long_write, usage.cache_read, usage.output)
    return short + usage.long_write * rates.write_long / 1e6


def uncached_cost(usage: Usage, listed: PriceList) -> float:
    return listed.rates(usage.context).cost(usage.input + usage.cache_write + usage.cache_read, 0, 0, usage.output)


def bill(calls: Iterable[Call], instead: str = "") -> float | None:
    return total(((call.model, call.usage) for call in calls), instead)


def total(requests: Iterable[tuple[str, Usage]], instead: str = "") -> float | None:
    """Of each model and its usage. None unless every request has a price."""
    dollars = 0.0
    for model, usage in requests:
        listed = price_list(model, instead)
        if listed is None:
            return None
        dollars += cost(usage, listed)
    return dollars
