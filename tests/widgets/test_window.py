import json
from random import Random

import pytest
from support.widget_page import open_panel, settle

from ctxlab import panels, sim
from ctxlab.errors import InputError
from ctxlab.i18n import translator
from ctxlab.panels.window import simulate
from ctxlab.panels.window.additions import ADDITIONS
from ctxlab.panels.window.picture import picture
from ctxlab.sim.timeline import Step, Timeline


def data(**inputs):
    return panels.compute("window", inputs, "en")["data"]


def empty(*kinds, **inputs):
    return data(scenario="empty", events=[{"do": kind} for kind in kinds], **inputs)


def column(drawn, name):
    return [drawn["strings"][i] for i in drawn["columns"][name]]


def states(shown, path):
    return [state for file in shown["stores"]["files"] if file["path"] == path for _, state in file["changes"] if state]


@pytest.mark.parametrize("name", sim.scenario_names())
def test_an_untouched_scenario_is_the_simulators_own_run(name):
    ours, theirs = simulate(scenario=name), sim.run(name)
    assert (ours.cost, ours.peak, len(ours.mistakes)) == (theirs.cost, theirs.peak, len(theirs.mistakes))
    assert column(data(scenario=name)["picture"], "cost")[-1] == f"${theirs.cost:.2f}"


def test_the_top_layer_is_the_share_of_the_window_in_use():
    top = data(scenario="long")["picture"]["chart"]["series"][-1]["y"]
    assert top == pytest.approx([step.used / 200_000 for step in simulate(scenario="long").steps], abs=1e-4)


def test_a_printed_log_is_capped_and_a_pasted_one_is_not():
    printed, pasted = (simulate(scenario="empty", events=[{"do": do, "tokens": 50_000}]) for do in ("log", "paste"))
    assert printed.peak - printed.steps[0].used < 2000
    assert pasted.peak - pasted.steps[0].used > 50_000
    shown = empty("log")
    assert column(shown["picture"], "remark")[shown["added"][0]].startswith("Capped: there were 50K")


def test_a_copy_goes_stale_and_clearing_leaves_disk_and_history():
    shown = empty("read", "hand_edit", "clear")
    assert states(shown, "docs/extra_1.md") == ["in", "stale", "out"]
    history = shown["stores"]["history"]
    assert history[-1] == history[-2] != history[0]
    assert set(shown["messages"]["gone"][1:-1]) == {len(history) - 1}


def test_a_rewind_takes_out_only_the_last_turn_and_needs_one():
    assert empty("read", "log", "rewind")["messages"]["gone"] == [0, 0, 0, 0, 7, 7, 7, 0]
    assert empty("rewind")["added"] == [None]


def test_an_event_lands_where_it_was_added():
    shown = data(scenario="long", events=[{"do": "clear", "at": 40}])
    step = shown["added"][0]
    assert column(shown["picture"], "kind")[step] == "clear"
    assert shown["done"][step - 1 : step + 2] == [40, 40, 41]


def test_the_settings_change_the_start_up_load():
    def start(**inputs):
        return simulate(**inputs).steps[0].breakdown

    assert start(instructions=12_000)["memory"] - start(instructions=2000)["memory"] == 10_000
    assert start(mcp="preloaded")["mcp"] > 10 * start(mcp="deferred", servers=1)["mcp"]
    assert "mcp" not in start(mcp="off")


def test_the_stop_and_each_mistake_say_why():
    assert "refilled" in column(data(scenario="thrashing")["picture"], "remark")[-1]
    mistake = simulate(scenario="hand-edit").mistakes[0]
    listed = data(scenario="hand-edit")["mistakes"][0]
    assert (listed["cause"], listed["what"]) == ("Stale", f"`{mistake.fact}`")
    assert f"turn {mistake.cause_turn}," in listed["how"]


@pytest.mark.parametrize("seed", range(20))
def test_any_mix_of_additions_gives_whole_columns(seed):
    rng = Random(seed)
    events = [
        {"do": rng.choice(list(ADDITIONS)), "at": rng.randrange(60), "tokens": rng.choice((1, 9000, 150_000))}
        for _ in range(12)
    ]
    scenario, mcp = rng.choice([*sim.scenario_names(), "empty"]), rng.choice(("off", "preloaded", "deferred"))
    shown = data(scenario=scenario, mcp=mcp, events=events)
    columns = [*shown["picture"]["columns"].values(), shown["done"], shown["stores"]["history"]]
    assert {len(one) for one in columns} == {shown["picture"]["count"]}


def test_a_negative_size_is_refused_by_name():
    with pytest.raises(InputError, match=r"events\[0\].tokens"):
        data(events=[{"do": "read", "tokens": -5}])


def test_a_long_unpriced_timeline_is_thinned_around_its_turning_points():
    steps = [Step("compact" if i == 1234 else "odd", "", 1, i, 0, (0,) * 9 + (i % 1234,)) for i in range(3000)]
    drawn = picture(Timeline(2000, 2000, steps), translator("en"), priced=False)
    assert drawn["count"] < 620
    assert {1233, 1234, 2999} <= set(drawn["step"])
    assert [layer["color"] for layer in drawn["layers"]] == ["unexplained"]
    assert "$" not in json.dumps(drawn)
    assert not drawn["words"]["reserve"]


def test_a_reader_adds_resizes_and_removes_an_event_by_keyboard(browser):
    with open_panel(browser, "window", inputs={"scenario": "empty"}) as page:
        total = page.locator(".gauge-total > b")
        before = total.inner_text()
        page.locator("[data-add=read]").press("Enter")
        settle(page)
        assert page.locator(".caption-growth").inner_text().startswith("+8.")
        assert "Read(docs/extra_1.md)" in page.locator(".exchange .now").inner_text()
        page.locator(".added input").press("ArrowRight")
        settle(page)
        assert page.locator(".caption-growth").inner_text().startswith("+12.")
        page.get_by_role("button", name="Remove").press("Enter")
        settle(page)
        assert total.inner_text() == before


def test_the_player_runs_on_by_itself(browser):
    with open_panel(browser, "window", "he", width=360, inputs={"start": "start", "controls": []}) as page:
        player = page.locator(".player")
        assert player.locator("input").input_value() == "0"
        player.get_by_role("button").first.click()
        page.wait_for_function("(slider) => slider.value > 1", arg=player.locator("input").element_handle())
