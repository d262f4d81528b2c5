import pytest
from support.widget_page import open_panel, settle

from ctxlab import panels, sim
from ctxlab.panels.bill import session, simulate


def misses(**inputs):
    return [step.request.miss for step in simulate(**inputs).steps if step.request and step.request.miss]


@pytest.mark.parametrize("model", sim.price_lists())
@pytest.mark.parametrize("midway", ["compact", "model"])
def test_the_parts_of_each_request_add_up_to_its_cost(model, midway):
    requests = session.priced(simulate(model=model, midway=midway, cache="long", requests=150), model, True)
    assert [sum(one.dollars) for one in requests] == pytest.approx([one.request.cost for one in requests])


@pytest.mark.parametrize(
    ("gap", "cache", "expired"), [(4, "short", 0), (6, "short", 3), (55, "long", 0), (65, "long", 3)]
)
def test_only_a_break_longer_than_the_cache_misses_it(gap, cache, expired):
    assert misses(gap=gap, cache=cache, breaks=3).count("expired") == expired


@pytest.mark.parametrize(
    ("midway", "cause"), [("compact", "compaction"), ("clear", "clear"), ("model", "model"), ("connect", "tools")]
)
def test_each_interruption_is_a_miss_with_its_own_cause(midway, cause):
    assert misses(midway=midway, gap=0) == ["start", cause]


def test_the_long_cache_pays_only_when_there_are_breaks():
    assert simulate(gap=0, cache="long").cost > simulate(gap=0).cost
    assert simulate(gap=20, breaks=3, cache="long").cost < simulate(gap=20, breaks=3).cost


def test_waiting_time_leaves_out_the_breaks_and_prices_are_dated():
    near, far = (panels.compute("bill", {"gap": gap}, "en")["data"] for gap in (10, 120))
    assert near["tiles"][-1] == far["tiles"][-1]
    assert near["sources"][0]["date"] == sim.prices(sim.profile().model).date


def test_choosing_the_long_cache_removes_the_miss(browser):
    with open_panel(browser, "bill") as page:
        assert "expired" in page.locator(".misses").inner_text()
        page.get_by_role("button", name="Long").click()
        settle(page)
        assert "expired" not in page.locator(".misses").inner_text()
