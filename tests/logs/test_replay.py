"""The replay as its users meet it: the command, the page, the notebook and the widget."""

import json
import os

import pytest
from support.agent_logs import ClaudeLog, usage, working_session, write
from support.widget_checks import leftovers
from support.widget_page import open_panel, settle

import ctxlab
from ctxlab import logs, panels
from ctxlab.cli import main
from ctxlab.logs import samples, what_if
from ctxlab.logs.makeup import makeup
from ctxlab.panels.replay import from_files

SECRET = "sk-planted-4711"
HOSTILE = '</script><img src=x onerror="document.title=1">\x1b[2J\x9b\x07\u202e[red]`{0}'


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(["replay", *map(str, words)]) == status
        output = capsys.readouterr()
        return output.out + output.err

    return run


def test_json_has_the_promised_keys(run, tmp_path):
    figures = json.loads(run(working_session().save(tmp_path), "--json"))
    assert (figures["requests"], figures["first_context"], figures["peak_context"]) == (6, 20_000, 39_000)
    assert figures["tokens"] == {"input": 18, "cache_write": 60_982, "cache_read": 127_500, "output": 60}
    assert [(one["pre_tokens"], one["post_tokens"]) for one in figures["compactions"]] == [(39_100, 22_000)]


def test_text_leaves_only_when_asked_for(run, tmp_path, capsys):
    path, page = working_session(SECRET).save(tmp_path / f"{SECRET}.jsonl"), tmp_path / "out.html"
    assert SECRET not in run(path, "--json", "--html", page) + page.read_text("utf-8")
    assert "Bash" in page.read_text("utf-8")
    assert SECRET in run(path, "--json", "--html", page, "--text")
    assert SECRET in page.read_text("utf-8")
    ctxlab.replay(path)
    outline = capsys.readouterr().out
    assert "39K" in outline
    assert SECRET not in outline


def test_log_text_cannot_drive_a_terminal(run, tmp_path):
    log = working_session(HOSTILE)
    log.tool(23_000, HOSTILE, {}, "x" * 9000)
    log.reply(27_000, model=HOSTILE)
    shown = run(log.save(tmp_path))
    assert "[red]" in shown
    assert not set(shown) & set("\x1b\x9b\x07\u202e")
    assert "There is no price list" in shown


def test_the_saved_page_works_offline_and_keeps_log_text_as_text(run, tmp_path, browser):
    run(working_session(HOSTILE).save(tmp_path), "--html", tmp_path / "out.html", "--text")
    with browser.new_context(offline=True) as context:
        page, faults, seen = context.new_page(), [], ""
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))
        page.goto((tmp_path / "out.html").as_uri())
        page.get_by_role("tab").first.wait_for()
        for tab in page.get_by_role("tab").all():
            tab.click()
            seen += page.get_by_role("tabpanel").inner_text()
            assert page.locator("img").count() == 0
    assert "<img src=x" in seen
    assert faults == []


def test_every_tab_fits_a_phone_in_hebrew_and_the_what_if_answers(browser):
    with open_panel(browser, "replay", "he", width=360) as page:
        for tab in page.get_by_role("tab").all():
            tab.click()
            assert leftovers(page.locator(".ctx")) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
        before = page.locator(".bars").inner_text()
        page.get_by_role("tabpanel").get_by_role("slider").press("End")
        settle(page)
        assert page.locator(".bars").inner_text() != before


def test_mistakes_on_the_command_line_get_a_message_and_lose_nothing(run, tmp_path):
    path = working_session().save(tmp_path)
    kept = path.read_bytes()
    assert "must end in" in run(path, "--html", path, status=1)
    assert "`39000`" in run(path, "--window", 1000, status=1)
    assert "claude-opus-5-5" in run(path, "--model", "nope", "--json", status=1)
    assert path.read_bytes() == kept


def test_with_no_log_recent_sessions_are_listed_newest_first(run, home):
    assert "There are no sessions" in run()
    names = [
        ".claude/projects/-a/old.jsonl",
        ".codex/sessions/2026/03/01/new.jsonl",
        ".claude/projects/-a/agent-1.jsonl",
    ]
    for age, name in enumerate(names):
        os.utime(write(home / name, ["{}"]), (1e9 + age, 1e9 + age))
    assert [one["path"] for one in json.loads(run("--json"))] == [str(home / name) for name in names[1::-1]]
    assert str(home / names[0]) in run()


def test_dropped_files_may_come_in_any_order(tmp_path):
    agent = ClaudeLog("agent-1", isSidechain=True, sessionId="other")
    agent.reply(5000)
    inputs = from_files([str(agent.save(tmp_path)), str(working_session().save(tmp_path))])
    tile = panels.compute("replay", json.loads(json.dumps(inputs)))["data"]["tiles"][0]
    assert (tile["value"], tile["note"]) == ("6", "Outside the main conversation: 1")
    assert "subagent's" in panels.reply("replay", from_files([str(tmp_path / "agent-1.jsonl")]), "en")["error"]


def test_advice_points_at_turns_and_at_lessons(tmp_path):
    log = working_session()
    log.reply(90_000)
    log.seconds += 600
    log.user("Now the cart.")
    log.reply(used=usage(0, 91_000))
    tips = panels.compute("replay", {"trace": logs.read(log.save(tmp_path))})["data"]["advice"]
    assert [(tip["where"], tip["slug"]) for tip in tips] == [
        ("Turn 1, request 2", "02-window"),
        ("Turn 1, request 3", "07-lean-window"),
        ("Turn 2, request 6", "05-compaction"),
        ("Turn 2, request 6", "08-what-survives"),
        ("Turn 3, request 8", "03-cost"),
        ("Turn 3, request 8", "06-clear-or-continue"),
    ]


def test_what_if_by_hand(tmp_path):
    trace = logs.read(working_session("").save(tmp_path))
    rows, real = makeup(trace), what_if.as_logged(trace)
    quiet = what_if.quieter(trace, rows, cap=1000)
    assert [a - b for a, b in zip(real.contexts, quiet.contexts, strict=True)] == [0, 0, 5000, 5000, 5000, 0]
    assert real.cost - quiet.cost == pytest.approx(5000 * (3.75 + 2 * 0.3) / 1e6)
    cleared = what_if.restart(trace, rows, 3, 2000, summarise=False)
    assert cleared.contexts == [20_000, 31_000, 38_000, 22_500, 23_000, 22_000]
    assert real.cost - cleared.cost == pytest.approx((2 * 16_000 * 0.3 - 2000 * (3.75 - 0.3)) / 1e6)
    assert what_if.restart(trace, rows, 3, 2000, summarise=True).cost > cleared.cost


@pytest.mark.parametrize("name", samples.sources())
def test_a_sample_is_credited_has_no_text_and_adds_up(name):
    trace, data = logs.sample(name), logs.sample_data(name)
    assert trace == trace.without_text()
    assert [sum(parts) for parts in makeup(trace)] == [row["context"] for row in data["rows"]]
    assert logs.timeline(trace, model="claude-opus-5-5").cost == pytest.approx(data["total_cost"])
    shown = panels.compute("replay", {"sample": name})["data"]
    assert samples.sources()[name]["repository"] in shown["credit"]
    picture = shown["picture"]
    assert picture["count"] == data["requests"]
    assert picture["strings"][picture["columns"]["cost"][-1]] == shown["tiles"][-1]["value"]
