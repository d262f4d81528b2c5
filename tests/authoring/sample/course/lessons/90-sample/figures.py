from ctxlab import tokens
from ctxlab.content import sample


def figures(t):
    return {
        "window": t.short(200_000),
        "low": t.money(3),
        "high": t.money(15),
        "request": tokens.count(sample("90-sample/request", t.code)),
    }
