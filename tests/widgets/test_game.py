import pytest
from support.widget_page import open_panel, settle

from ctxlab import panels, sim
from ctxlab.errors import InputError


def test_the_widget_shows_what_the_simulator_computes():
    data = panels.compute("game", {"scenario": "auth-bug"}, "en")["data"]
    results = sim.compare("auth-bug")
    assert {bar["id"]: bar["value"] for bar in data["bars"]} == {m: f"${o.cost:.2f}" for m, o in results.items()}
    assert [bar["id"] for bar in data["bars"] if bar["mark"]] == sim.best_moves(results)


def test_an_hourly_rate_adds_time_to_the_bars_but_not_to_the_bill():
    free, paid = (panels.compute("game", {"hourly_rate": rate}, "en")["data"] for rate in (0, 100))
    assert sorted(free["table"]["rows"]) == sorted(paid["table"]["rows"])
    assert float(paid["bars"][0]["value"][1:]) > float(free["bars"][-1]["value"][1:])


def test_a_break_cools_the_cache_before_the_move():
    warm, cold = (panels.compute("game", {"break_minutes": gap}, "en")["data"]["tiles"][1] for gap in (0, 30))
    assert (warm["value"], cold["value"]) == ("Warm", "Expired")


def test_what_a_rewind_would_do_is_on_the_board():
    def board(*moves):
        return panels.compute("game", {"scenario": "long-refactor", "moves": list(moves)}, "en")["data"]

    assert any(file["tag"] == "Stale after a rewind" for file in board()["files"])
    effects = {move["id"]: move["effect"] for move in board("continue")["moves"]}
    assert "before the last compaction" in effects["rewind"]


def test_more_moves_than_decisions_are_refused():
    with pytest.raises(InputError, match="fewer moves"):
        panels.compute("game", {"scenario": "auth-bug", "moves": ["clear"]}, "en")


def test_results_wait_for_the_commitment_and_the_game_goes_on_by_keyboard(browser):
    with open_panel(browser, "game", lang="he", width=360, inputs={"scenario": "long-refactor"}) as page:
        page.locator("[data-move=clear]").press("Enter")
        assert page.locator(".outcome").count() == 0
        page.locator(".commit").press("Enter")
        assert page.locator(".outcome .bars li").count() == len(sim.MOVES)
        assert page.locator(".mistakes li").count() > 0
        first = page.locator(".story").inner_text()
        page.locator(".next").press("Enter")
        settle(page)
        assert page.locator(".story").inner_text() != first
        assert page.locator(".outcome").count() == 0
