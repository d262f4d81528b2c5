"""What the player sees after the move: every branch, on average and on one shared seed."""

from collections.abc import Mapping
from itertools import accumulate
from math import isfinite
from typing import Any

from ctxlab import sim
from ctxlab.i18n import Translator
from ctxlab.panels import charts
from ctxlab.panels._simulation import mistake_words
from ctxlab.panels.game.board import MOVE_NAMES
from ctxlab.sim.game import since, total
from ctxlab.sim.playing import make_move
from ctxlab.sim.timeline import Request, Timeline

_COLORS = {move: str(number) for number, move in enumerate(sim.MOVES, 1)}


def results(
    story: sim.Scenario,
    session: sim.Session,
    expected: Mapping[str, sim.Outcome],
    hourly_rate: float,
    luck: int,
    t: Translator,
) -> dict[str, Any]:
    totals = {move: total(outcome, hourly_rate) for move, outcome in expected.items()}
    ranked = sorted(totals, key=totals.__getitem__)
    best = sim.best_moves(expected, hourly_rate)
    dearest = max(filter(isfinite, totals.values()), default=1) or 1
    replays = {move: _replay(story, session, expected[move].plan, luck) for move in sim.MOVES}
    return {
        "verdicts": {move: _verdict(move, best, totals, t) for move in sim.MOVES},
        "bars": [
            {
                "id": move,
                "label": t(MOVE_NAMES[move]),
                "share": round(min(1, totals[move] / dearest), 4),
                "value": _money(totals[move], t),
                "color": _COLORS[move],
                "mark": "" if move not in best else t("Best") if len(best) == 1 else t("Tied for best"),
            }
            for move in ranked
        ],
        "rate_note": t("These bars include your time, at {rate} an hour.", rate=t.money(hourly_rate, 0))
        if hourly_rate
        else "",
        "table": {"head": [t("Move"), *_measures(t)], "rows": [_row(expected[move], t, 1) for move in ranked]},
        "charts": _charts(session.timeline, replays, t),
        "replays": {move: _replay_words(session, replays[move], expected[move].plan, t) for move in sim.MOVES},
    }


def _verdict(move: str, best: list[str], totals: Mapping[str, float], t: Translator) -> dict[str, str]:
    winner = t(MOVE_NAMES[best[0]])
    if best == [move]:
        return {"tone": "good", "text": t("That is the best move here.")}
    if move in best:
        return {"tone": "good", "text": t("That move ties for best: the difference is too small to matter.")}
    extra = totals[move] - totals[best[0]]
    if not isfinite(extra):
        return {"tone": "bad", "text": t("With that move the work may never finish. Best here: {move}.", move=winner)}
    text = t(
        "Expect to pay {extra} more, or {share}. Best here: {move}.",
        extra=t.money(extra),
        share=t.percent(extra / totals[best[0]]),
        move=winner,
    )
    return {"tone": "warn", "text": text}


def _measures(t: Translator) -> list[str]:
    return [t("Bill"), t("Tokens"), t("Minutes"), t("Rework requests"), t("Mistakes")]


def _row(outcome: sim.Outcome, t: Translator, digits: int) -> list[str]:
    return [
        t(MOVE_NAMES[outcome.plan[0]]),
        _money(outcome.cost, t),
        t.short(outcome.tokens),
        t.number(outcome.minutes, 1),
        t.number(outcome.rework_requests, digits),
        t.number(outcome.mistakes, digits),
    ]


def _money(dollars: float, t: Translator) -> str:
    return t.money(dollars) if isfinite(dollars) else t("Unfinished")


def _replay(story: sim.Scenario, session: sim.Session, plan: tuple[str, ...], luck: int) -> Timeline:
    branch = session.fork(luck)
    for move in plan:
        make_move(branch, story.events, move)
    return branch.timeline


def _replay_words(session: sim.Session, end: Timeline, plan: tuple[str, ...], t: Translator) -> dict[str, Any]:
    before = session.timeline
    values = _row(since(before, [end], plan), t, 0)[1:]
    return {
        "tiles": [{"label": label, "value": value} for label, value in zip(_measures(t), values, strict=True)],
        "mistakes": [mistake_words(mistake, session.facts, t) for mistake in end.mistakes[len(before.mistakes) :]],
    }


def _charts(before: Timeline, replays: Mapping[str, Timeline], t: Translator) -> list[charts.Spec]:
    sent: dict[str, list[Request]] = {
        move: [step.request for step in end.steps[len(before.steps) :] if step.request] for move, end in replays.items()
    }
    sizes = {move: [float(request.context) for request in requests] for move, requests in sent.items()}
    bills = {move: list(accumulate(request.cost for request in requests)) for move, requests in sent.items()}
    x = charts.axis(1, max(map(len, sent.values())), t.number, label=t("Requests after the move"))

    def lines(title: str, curves: Mapping[str, list[float]], format: Any) -> charts.Spec:
        y = charts.axis(0, max(max(curve, default=0) for curve in curves.values()), format, nice=True)
        series = [
            charts.series("line", x, y, range(1, len(curve) + 1), curve, color=_COLORS[move], label=t(MOVE_NAMES[move]))
            for move, curve in curves.items()
        ]
        return charts.chart(title, x, y, series)

    return [lines(t("Tokens sent with each request"), sizes, t.short), lines(t("The bill so far"), bills, t.money)]
