from ctxlab import sim
from ctxlab.panels.bill import simulate

FEW, MANY, COFFEE, LUNCH = 20, 100, 10, 45


def requests_of(timeline):
    return [step.request for step in timeline.steps if step.request]


def figures(t):
    def in_minutes(n):
        return t.plural("{n} minute", "{n} minutes", n)

    prices = sim.prices(sim.profile().model)
    rates = prices.rates()
    short, steady = simulate(requests=FEW, gap=0), simulate(requests=MANY, gap=0)
    lunch = simulate(requests=MANY, gap=LUNCH)
    requests = requests_of(lunch)
    back = next(n for n, request in enumerate(requests) if request.miss == "expired")
    sent, last = steady.tokens - steady.output, requests_of(steady)[-1].context
    discounts = [one.rates().read / one.rates().input for one in sim.price_lists().values()]
    speed = sim.ASSUMED["input_speed"]
    return {
        "few": FEW,
        "many": MANY,
        "coffee": in_minutes(COFFEE),
        "lunch": in_minutes(LUNCH),
        "question_cost": t.money(requests[back].cost),
        "ten_before": t.money(sum(request.cost for request in requests[back - 10 : back])),
        "next_cost": t.money(requests[back + 1].cost),
        "lunch_window": t.short(requests[back].context),
        "break_extra": t.money(lunch.cost - steady.cost),
        "first_window": t.short(requests[0].context),
        "last_window": t.short(last),
        "sent": t.short(sent),
        "all_full": t.short(MANY * last),
        "sent_factor": t.number(sent / (short.tokens - short.output), 1),
        "bill_factor": t.number(steady.cost / short.cost, 1),
        "bill": t.money(steady.cost),
        "uncached_bill": t.money(steady.uncached_cost),
        "long_bill": t.money(simulate(requests=MANY, gap=0, cache="long").cost),
        "model": prices.title,
        "price_date": prices.date,
        "input_price": t.money(rates.input),
        "write_price": t.money(rates.write_short),
        "long_write_price": t.money(rates.write_long),
        "read_price": t.money(rates.read),
        "output_price": t.money(rates.output),
        "write_over_read": round(rates.write_short / rates.read),
        "lowest_read": t.percent(min(discounts), 1),
        "highest_read": t.percent(max(discounts)),
        "short_life": in_minutes(prices.short_minutes),
        "long_life": in_minutes(prices.long_minutes),
        "read_share": t.percent(sim.calibration()["cache_read_share"]),
        "logs_date": sim.calibration()["date"],
        "least_wait": round(requests[back].context / speed.high),
        "most_wait": round(requests[back].context / speed.low),
    }
