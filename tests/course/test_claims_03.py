"""What lesson 3 says about the bill holds at both ends of what is assumed."""

import runpy

import pytest
from support.course import ROOT

from ctxlab import sim
from ctxlab.panels.bill import simulate

STORY = runpy.run_path(str(ROOT / "course/lessons/03-cost/figures.py"))
FEW, MANY, COFFEE, LUNCH, requests_of = (STORY[name] for name in ("FEW", "MANY", "COFFEE", "LUNCH", "requests_of"))
THINKING = sim.ASSUMED["thinking_tokens"]


@pytest.fixture(params=[THINKING.low, THINKING.default, THINKING.high])
def day(request):
    return lambda **inputs: simulate(**{"requests": MANY, "gap": 0, "thinking_tokens": request.param, **inputs})


def test_the_request_after_lunch_costs_more_than_the_ten_before_it(day):
    requests = requests_of(day(gap=LUNCH))
    (back,) = (n for n, request in enumerate(requests) if request.miss == "expired")
    assert requests[back].cost > sum(request.cost for request in requests[back - 10 : back])
    assert requests[back + 1].cost < requests[back].cost / 5


def test_tokens_outgrow_both_the_work_and_the_bill(day):
    short, long = day(requests=FEW), day()
    assert long.tokens / short.tokens > max(MANY / FEW, long.cost / short.cost)
    assert MANY == 5 * FEW
    assert not long.compactions


def test_reads_are_the_largest_part_of_the_bill(day):
    run, rates = day(), sim.prices(sim.profile().model).rates()
    assert run.cache_read * rates.read > max(run.cache_write * rates.write_short, run.output * rates.output)


def test_coffee_and_lunch_add_the_same_and_later_breaks_add_more(day):
    assert day(gap=4).cost == day().cost < day(gap=COFFEE).cost == day(gap=LUNCH).cost
    spikes = [request.cost for request in requests_of(day(gap=LUNCH, breaks=3)) if request.miss == "expired"]
    assert spikes[0] < spikes[1] < spikes[2]


@pytest.mark.parametrize(("gap", "winner"), [(0, "short"), (COFFEE, "long"), (90, "short")])
def test_the_long_cache_wins_only_on_breaks_that_it_outlasts(day, gap, winner):
    assert min(("short", "long"), key=lambda cache: day(gap=gap, breaks=2, cache=cache).cost) == winner


@pytest.mark.parametrize(
    ("event", "rewrites"),
    [(sim.Edit("a.py"), False), (sim.Read("big.py", 20_000), False), (sim.SwitchModel("claude-sonnet-5-5"), True)],
)
def test_of_the_three_only_a_new_model_loses_the_cache(event, rewrites):
    run = sim.run([sim.Prompt(), sim.Read("a.py", 2000), event, sim.Reply()])
    assert (requests_of(run)[-1].cache_read == 0) == rewrites


def test_compacting_before_lunch_is_cheaper_than_after():
    def cost(*events):
        return sim.run([sim.Prompt(), *(sim.Read(f"{n}.py", 10_000) for n in range(6)), *events, sim.Reply()]).cost

    assert cost(sim.Compact(), sim.Idle(LUNCH)) < cost(sim.Idle(LUNCH), sim.Compact())
