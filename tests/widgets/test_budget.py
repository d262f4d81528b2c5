from statistics import fmean

import pytest
from support.widget_page import open_panel, settle

from ctxlab import panels, sim
from ctxlab.panels import form, window
from ctxlab.panels.budget import INPUTS, day, measure, simulate
from ctxlab.panels.budget.levers import LEVERS
from ctxlab.sim.luck import EvenLuck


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


def test_a_server_is_as_large_as_in_the_other_widgets():
    runs = (window.simulate(scenario="empty", mcp="preloaded", servers=n) for n in (0, 1))
    fewer, more = (run.steps[0].breakdown["mcp"] for run in runs)
    assert simulate(mcp="preloaded").steps[0].breakdown["mcp"] == day.SERVERS * (more - fewer)


@pytest.mark.parametrize("inputs", [{"levers": list(LEVERS)}, {"research_tokens": 90_000}])
def test_the_means_are_those_of_every_seed_played_alone(inputs):
    values = form.filled(INPUTS, inputs)
    story, costs = day.scenario(day.Setup(**{**values, "levers": frozenset(values["levers"])})), []
    for seed in range(day.SEEDS):
        session = sim.Session(story.project, story.facts, seed=seed)
        session.luck = EvenLuck(range(day.SEEDS)).draw
        for event in story.events:
            sim.apply(session, event)
        costs.append(session.timeline.cost)
    assert len(set(costs)) > 1
    assert measure(**inputs).cost == pytest.approx(fmean(costs))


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
