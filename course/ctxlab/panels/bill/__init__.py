"""The bill: what each request costs, and what a cache miss does to it."""

from itertools import accumulate
from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import charts, form, outline
from ctxlab.panels._simulation import assumption_inputs, model_input, profile_input, sources
from ctxlab.panels.bill import session
from ctxlab.panels.bill.session import Priced
from ctxlab.panels.inputs import Choice, Number, Values
from ctxlab.panels.window.words import MISSES

TITLE = N_("The bill")

INPUTS = {
    "gap": Number(
        N_("Length of a break, in minutes"), 0, 120, default=10, stops=(0, 2, 4, 6, 10, 20, 45, 55, 65, 90, 120)
    ),
    "breaks": Number(N_("Number of breaks"), 0, 10, default=1),
    "cache": Choice(N_("Cache lifetime"), {"short": N_("Short"), "long": N_("Long")}),
    "requests": Number(N_("Requests"), 10, 500, default=60, stops=(10, 20, 40, 60, 100, 150, 200, 300, 500)),
    "profile": profile_input(),
    "model": model_input(),
    "midway": Choice(
        N_("Halfway through"),
        {
            "nothing": N_("Carry on"),
            "compact": N_("Compact the conversation"),
            "clear": N_("Clear the conversation"),
            "model": N_("Switch models"),
            "connect": N_("Connect a preloaded MCP server"),
        },
    ),
    **assumption_inputs("thinking_tokens", "output_speed", "request_seconds"),
}

_PARTS = (("1", N_("Cache reads")), ("2", N_("Cache writes")), ("4", N_("Uncached input")), ("3", N_("Output")))

# The wording of the price lists that come with the course. A teacher's own is shown as written.
_SOURCES = (N_("Anthropic's price page"), N_("Anthropic's price page as quoted by others"))


def simulate(**inputs: Any) -> sim.Timeline:
    """The timeline that the widget prices for these inputs."""
    values = form.filled(INPUTS, inputs)
    return session.run(values, values["cache"])


def draw(values: Values, t: Translator) -> dict[str, Any]:
    runs = {cache: session.run(values, cache) for cache in ("short", "long")}
    timeline, prices = runs[values["cache"]], sim.prices(values["model"])
    requests = session.priced(timeline, prices.model, values["cache"] == "long")
    dollars = [sum(column) for column in zip(*(one.dollars for one in requests), strict=True)]
    tokens = (timeline.cache_read, timeline.cache_write, timeline.input, timeline.output)
    parts = [
        {
            "color": color,
            "label": t(label),
            "note": t("Tokens: {size}", size=t.short(size)),
            "value": t.money(cost),
            "share": cost / timeline.cost,
        }
        for (color, label), cost, size in zip(_PARTS, dollars, tokens, strict=True)
        if size
    ]
    totals = t(
        "The bill is {cost} with the cache and {uncached} without it.",
        cost=t.money(timeline.cost),
        uncached=t.money(timeline.uncached_cost),
    )
    misses = _misses(requests, t)
    used = [prices, *([sim.prices(session.other_model(prices.model))] if values["midway"] == "model" else [])]
    return {
        "outline": outline.of([totals, *(f"{one['label']}: {one['value']}" for one in parts)], **misses),
        "badges": sources(sim.profile(values["profile"]), prices, t),
        "tiles": _tiles(timeline, values["gap"] * values["breaks"], t),
        "each": _each(requests, t),
        "running": _running(requests, t),
        "parts": parts,
        "caches": _caches(runs, values["cache"], prices, t),
        "misses": {**misses, "caption": t("Cache misses")},
        "prices": _price_table(used, t),
        "sources": [{"title": one.title, "date": one.date, "source": _source(one, t)} for one in used],
        "words": {
            "each": t("Each request"),
            "running": t("Running total"),
            "parts": t("Where the money goes"),
            "caches": t("The same session with each cache"),
        },
    }


def _tiles(timeline: sim.Timeline, idle_minutes: int, t: Translator) -> list[dict[str, str]]:
    sent = timeline.tokens - timeline.output
    return [
        {"label": t("The bill"), "value": t.money(timeline.cost), "tone": "accent"},
        {"label": t("Without the cache"), "value": t.money(timeline.uncached_cost)},
        {
            "label": t("Tokens sent"),
            "value": t.short(sent),
            "note": t("{share} read from the cache", share=t.percent(timeline.cache_read / sent)),
        },
        {
            "label": t("Minutes of waiting"),
            "value": t.number(timeline.minutes - idle_minutes, 1),
            "note": t("Assumed speeds, breaks not counted"),
        },
    ]


def _axes(count: int, top: float, t: Translator) -> tuple[charts.Axis, charts.Axis]:
    digits = 2 if top >= 0.05 else 4
    x = charts.axis(0, count + 1, t.number, label=t("Request"))
    return x, charts.axis(0, top, lambda dollars: t.money(dollars, digits), nice=True)


def _each(requests: list[Priced], t: Translator) -> charts.Spec:
    x, y = _axes(len(requests), max(one.request.cost for one in requests), t)
    columns = zip(*(one.dollars for one in requests), strict=True)
    layers = [(color, t(label), column) for (color, label), column in zip(_PARTS, columns, strict=True) if any(column)]
    return charts.chart("", x, y, charts.stack("bars", x, y, range(1, len(requests) + 1), layers))


def _running(requests: list[Priced], t: Translator) -> charts.Spec:
    cached = list(accumulate((one.request.cost for one in requests), initial=0.0))
    uncached = list(accumulate((one.request.uncached_cost for one in requests), initial=0.0))
    x, y = _axes(len(requests), max(cached[-1], uncached[-1]), t)
    places = range(len(cached))
    lines = [
        charts.series("line", x, y, places, cached, color="1", label=t("Bill so far")),
        charts.series("line", x, y, places, uncached, color="6", label=t("Without the cache"), dashed=True),
    ]
    return charts.chart("", x, y, lines)


def _lifetimes(prices: sim.PriceList, t: Translator) -> dict[str, str]:
    minutes = {"short": prices.short_minutes, "long": prices.long_minutes}
    return {cache: t.plural("{n} minute", "{n} minutes", n) for cache, n in minutes.items()}


def _caches(runs: dict[str, sim.Timeline], chosen: str, prices: sim.PriceList, t: Translator) -> list[dict[str, Any]]:
    lifetimes = _lifetimes(prices, t)
    options = [
        (t("Short"), lifetimes["short"], runs["short"].cost, chosen == "short"),
        (t("Long"), lifetimes["long"], runs["long"].cost, chosen == "long"),
        (t("Without the cache"), "", runs[chosen].uncached_cost, False),
    ]
    top = max(cost for _, _, cost, _ in options)
    return [
        {"label": label, "note": note, "value": t.money(cost), "share": cost / top, "strong": on, "color": "6"}
        for label, note, cost, on in options
    ]


def _misses(requests: list[Priced], t: Translator) -> dict[str, Any]:
    rows = [
        [t.number(n + 1), t(MISSES[request.miss]), t.money(request.cost), t.money(requests[n - 1][0].cost) if n else ""]
        for n, (request, _) in enumerate(requests)
        if request.miss
    ]
    return {"head": [t("Request"), t("Cause"), t("Its cost"), t("The one before")], "rows": rows}


def _source(prices: sim.PriceList, t: Translator) -> list[str]:
    return [t(part) if part in _SOURCES else part for part in prices.source.split("; ")]


def _price_table(used: list[sim.PriceList], t: Translator) -> dict[str, Any]:
    rows = []
    for prices in used:
        for earlier, tier in zip((None, *prices.tiers), prices.tiers, strict=False):
            name = f"{prices.title} > {t.short(earlier.up_to)}" if earlier else prices.title
            rates = (tier.read, tier.write_short, tier.write_long, tier.input, tier.output)
            rows.append([name, *(t.money(rate, 2 if round(rate, 2) == rate else 3) for rate in rates)])
    head = [t("Price list"), t("Cache reads"), t("Short cache writes"), t("Long cache writes"), t("Uncached input")]
    return {"caption": t("Dollars per million tokens"), "head": [*head, t("Output")], "rows": rows}
