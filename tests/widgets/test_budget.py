import pytest
from support.widget_page import open_panel, settle

from ctxlab import panels
from ctxlab.panels.budget import INPUTS, measure, simulate
from ctxlab.panels.budget.levers import LEVERS


def cards(**inputs):
    return {card["id"]: card for card in panels.compute("budget", inputs, "en")["data"]["cards"]}


def test_every_lever_makes_requests_smaller_and_none_is_free():
    for name, card in cards().items():
        assert "per_request" in [line["figure"] for line in card["saves"]], name
        assert card["costs"], name


def test_a_card_is_the_difference_between_two_days_with_the_other_levers_kept():
    saved = measure(levers=["quiet"]).cost - measure(levers=["quiet"], mcp="deferred").cost
    assert cards(levers=["quiet"])["deferred"]["saves"][0]["value"] == f"−${saved:.2f}"


def test_clearing_between_tasks_loses_the_typed_rule():
    assert ("rule", "cleared") in [(one.fact, one.how) for one in simulate(levers=["sessions"]).mistakes]


def test_the_default_day_fits_in_the_window():
    assert measure().compactions == 0


@pytest.mark.parametrize("end", ["low", "high"])
def test_all_levers_together_shrink_requests_at_both_ends_of_the_assumed_sizes(end):
    sizes = {name: getattr(field, end) for name, field in INPUTS.items() if field.assumed}
    assert measure(levers=list(LEVERS), mcp="deferred", **sizes).per_request < measure(**sizes).per_request


def test_the_two_mcp_levers_exclude_each_other(browser):
    with open_panel(browser, "budget") as page:
        before = page.locator(".outcome").inner_text()
        for name in ("deferred", "off"):
            page.locator(f"[data-lever={name}]").press("Space")
            settle(page)
        assert page.locator(".lever.on button").get_attribute("data-lever") == "off"
        assert page.locator(".outcome").inner_text() != before
