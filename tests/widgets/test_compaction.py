import pytest
from playwright.sync_api import expect
from support.widget_page import open_panel

from ctxlab import panels, sim
from ctxlab.widgets.page import standalone


def data(**inputs):
    return panels.compute("compaction", inputs, "en")["data"]


def fates(shown):
    return {name: fact["fate"] for name, fact in shown["facts"].items()}


@pytest.mark.parametrize("name", ["lost-rule", "rejected-approach"])
def test_the_first_round_is_the_storys_own_compaction(name):
    told, first = sim.run(name), data(scenario=name)["rounds"][0]
    assert fates(first) == dict(told.compactions[0].fates)
    assert [failure["id"] for failure in first["failures"]] == [mistake.fact for mistake in told.mistakes]


@pytest.mark.parametrize("file", ["claude_md", "progress_md"])
def test_a_fact_on_disk_outlives_every_round(file):
    for shown in data(**{file: ["migrations"]})["rounds"]:
        assert fates(shown)["migrations"] in ("kept", "reloaded")
        assert "migrations" not in [failure["id"] for failure in shown["failures"]]


def test_survival_agrees_with_whole_sessions():
    runs = [data(seed=seed)["rounds"][2] for seed in range(30)]
    for name, fact in runs[0]["facts"].items():
        assert fact["share"] == sum(fates(run)[name] == "kept" for run in runs) / len(runs)


def test_an_own_summary_keeps_what_it_states_and_must_fit():
    first = data(summary="Don't touch old migrations.")["rounds"][0]
    assert {name: fate for name, fate in fates(first).items() if fate != "lost"} == {"migrations": "blurred"}
    assert "budget" in panels.reply("compaction", {"summary": "word " * 700}, "en")["error"]


def test_an_empty_focus_and_an_unknown_fact_say_what_to_change():
    assert "The focus is empty" in data(mode="focus", focus=" ")["steering"]["hint"]
    assert "migrations" in panels.reply("compaction", {"claude_md": ["nope"]}, "en")["error"]


def test_guessing_revealing_and_stepping_need_no_python(browser, tmp_path):
    path = tmp_path / "widget.html"
    path.write_text(standalone(panels.compute("compaction", {}, "en")), "utf-8")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        page.get_by_role("group", name="Never edit an existing").get_by_role("button", name="Lost").press("Enter")
        expect(page.locator("[data-fate]")).to_have_count(0)
        page.get_by_role("button", name="Compact and reveal").press("Enter")
        expect(page.get_by_text("Right guesses: 1 of 7")).to_be_visible()
        page.get_by_role("button", name="Watch the next step").click()
        expect(page.locator(".failure")).to_contain_text("said in turn 1, lost in compaction 1")
        page.get_by_role("button", name="Compact again").click()
        expect(page.get_by_role("tab", selected=True)).to_have_text("2")


def test_a_file_or_a_focus_saves_the_rule(browser):
    with open_panel(browser, "compaction", inputs={"guess": False}) as page:
        rule = page.locator("[data-fact=migrations]")
        for fate in ("reloaded", "lost"):
            rule.get_by_role("button", name="CLAUDE.md").click()
            expect(rule).to_have_attribute("data-fate", fate)
        page.get_by_role("button", name="With a focus").click()
        page.get_by_role("textbox").fill("the migration rule, and why")
        expect(rule).to_have_attribute("data-fate", "kept")
