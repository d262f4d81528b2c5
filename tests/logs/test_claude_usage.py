"""Requests, tokens and money in Claude Code's logs."""

import pytest
from support.agent_logs import ClaudeLog, stamp, usage, write

from ctxlab import logs


@pytest.fixture
def report(read):
    return lambda **options: logs.report(read(), **options)


def split(short, long):
    return {"ephemeral_5m_input_tokens": short, "ephemeral_1h_input_tokens": long}


def test_context_is_the_sum_of_three_inputs(log, report):
    log.reply(used=usage(read=900, write=90, fresh=9, output=5000))
    assert report()["first_context"] == 999


def test_a_split_response_is_one_request_with_its_largest_output(log, report):
    log.reply(id="m", used=usage(100, 50, output=2), stop=None)
    log.user([{"type": "tool_result", "tool_use_id": "x", "content": "between"}])
    log.reply(id="m", used=usage(100, 50, output=700), requestId="r")
    log.reply(id="m", used=usage(100, 50, output=9), stop=None)
    figures = report()
    assert figures["requests"] == 1
    assert figures["tokens"] == {"input": 3, "cache_write": 50, "cache_read": 100, "output": 700}
    assert not figures["output_is_lower_bound"]


def test_output_with_no_stop_reason_is_a_lower_bound(log, report):
    log.reply(1000, stop=None)
    assert report()["output_is_lower_bound"]


@pytest.mark.parametrize("iterations", [None, []])
def test_iterations_can_be_null_or_empty(log, report, iterations):
    log.reply(used=usage(100, 50, iterations=iterations, cache_creation=None))
    assert report()["peak_context"] == 153


def test_iterations_are_summed_for_the_bill_but_not_for_the_context(log, report):
    iterations = [
        usage(60_000, 1000, type="message", cache_creation=split(0, 1000)),
        usage(fresh=61_000, output=400, type="advisor_message", model="claude-opus-5"),
        usage(61_000, 2000, type="message", cache_creation=split(0, 2000)),
    ]
    log.reply(id="m", used=usage(60_000, 1000, output=1), stop=None)
    for _ in range(2):
        log.reply(id="m", used=usage(121_000, 3000, 20, 6, cache_creation=split(0, 1000), iterations=iterations))
    figures = report()
    assert (figures["requests"], figures["peak_context"], figures["cache_write_1h"]) == (1, 63_003, 3000)
    assert figures["tokens"]["cache_read"] == 121_000
    assert figures["subagents"]["cost"] == pytest.approx((61_000 * 5 + 400 * 25) / 1e6)


def test_a_synthetic_reply_is_no_request_but_its_text_stays(log, report):
    log.reply(1000)
    log.reply(model="<synthetic>", used=usage(fresh=0, output=0), content="x" * 330)
    figures = report()
    assert (figures["requests"], figures["models"]) == (1, ["claude-sonnet-4-6"])
    assert figures["largest"][0]["tokens"] == 100


def test_each_write_is_priced_by_its_lifetime_and_each_request_by_its_model(log, report):
    log.reply(used=usage(0, 30_000, 0, 0, cache_creation=split(10_000, 20_000)))
    log.reply(used=usage(0, 40_000, 0, 0), model="claude-haiku-4-5-20251001")
    figures = report()
    assert figures["cost"] == pytest.approx((10_000 * 3.75 + 20_000 * 6 + 40_000 * 1.25) / 1e6)
    assert [miss["cause"] for miss in figures["misses"]] == ["model"]


@pytest.mark.parametrize(
    "model", ["us.anthropic.claude-sonnet-4-6-v1:0", "claude-sonnet-4-6@20260101", "claude-sonnet-4-6[1m]"]
)
def test_the_vendors_worked_example_under_any_spelling_of_the_model(log, report, model):
    log.reply(used=usage(940_000, 50_000, 5300, 1200), model=model)
    assert report()["cost"] == pytest.approx(0.5526)


def test_an_unknown_model_has_tokens_and_no_price_unless_one_is_asked_for(log, report):
    log.reply(1000)
    log.reply(2000, model="claude-sonnet-4-6-1")
    figures = report()
    assert (figures["cost"], figures["total_cost"], figures["unpriced_models"]) == (None, None, ["claude-sonnet-4-6-1"])
    assert figures["peak_context"] == 2000
    assert report(model="claude-opus-5")["cost"] > 0


@pytest.mark.parametrize(
    ("long", "idle", "cause"), [(0, 6, "expired"), (0, 2, "unknown"), (1, 30, "unknown"), (1, 61, "expired")]
)
def test_a_miss_is_blamed_on_a_break_only_past_the_lifetime(log, report, long, idle, cause):
    log.reply(used=usage(0, 9000, cache_creation=split(9000 * (1 - long), 9000 * long)))
    log.seconds += 60 * idle
    log.reply(used=usage(0, 9500))
    assert [(miss["request"], miss["cause"], miss["tokens"]) for miss in report()["misses"]] == [(2, cause, 9003)]


def test_line_order_wins_over_timestamps(log, report):
    log.reply(1000, timestamp=stamp(600))
    log.reply(2000, timestamp=stamp(0))
    assert [(row["context"], row["minute"]) for row in report(rows=True)["rows"]] == [(1000, 0), (2000, 0)]


@pytest.mark.parametrize(
    "place", ["inline", "agent-1.jsonl", "s/subagents/agent-1.jsonl", "s/subagents/agent-acompact-1.jsonl"]
)
def test_a_subagent_adds_to_the_bill_once_and_never_to_the_curve(log, report, tmp_path, place):
    agent, stranger = ClaudeLog("a", isSidechain=True), ClaudeLog("b", isSidechain=True, sessionId="another")
    agent.user("Search.")
    copied = agent.reply(50_000)
    agent.reply(90_000)
    stranger.reply(7000)
    stranger.save(tmp_path / "agent-2.jsonl")
    log.tool(
        1000, "Task", {"prompt": "Search."}, "Found.", toolUseResult={"totalTokens": 90_010, "usage": usage(90_000)}
    )
    log.add("progress", data={"type": "agent_progress", "message": {"type": "assistant", "message": copied["message"]}})
    if place == "inline":
        log.records += agent.records
    else:
        agent.save(tmp_path / place)
    log.reply(1200)
    figures = report()
    assert (figures["requests"], figures["peak_context"], figures["turns"]) == (2, 1200, 1)
    assert (figures["subagents"]["requests"], figures["subagents"]["tokens"]["cache_read"]) == (2, 50_000)
    timeline = logs.timeline(logs.read(tmp_path / "s.jsonl"))
    assert (timeline.peak, timeline.requests) == (1200, 4)
    assert timeline.cost == pytest.approx(figures["cost"] + figures["subagents"]["cost"])


def test_history_copied_by_a_resume_or_a_fork_counts_once(log, tmp_path):
    log.tool(20_000, "Bash", {"command": "ls"}, "a.py")
    first, history = log.save(tmp_path), list(log.records)
    log.user("Go on.")
    log.reply(21_000)
    fork = write(tmp_path / "fork.jsonl", [{**record, "sessionId": "fork"} for record in log.records])
    appended = write(tmp_path / "appended.jsonl", history + log.records)
    assert logs.read(first, fork) == logs.read(appended) == logs.read(fork)
    assert len(logs.read(fork).calls) == 2


def test_a_first_request_that_carries_history_is_not_all_start_up(log, report):
    log.compact("x" * 33_000)
    log.reply(30_000)
    assert report()["make_up"] == {"system": 20_000, "summary": 10_000}


@pytest.mark.parametrize(
    ("context", "model", "compacts", "size"),
    [(90_000, "claude-opus-4-6", False, 200_000), (176_000, "claude-opus-4-6", False, 1_000_000),
     (90_000, "claude-opus-5-5", False, 1_000_000), (168_000, "claude-opus-5-5", True, 200_000),
     (966_000, "claude-opus-5-5", True, 1_000_000), (9000, "claude-sonnet-4-20250514", False, 200_000)],
)  # fmt: skip
def test_the_window_is_inferred_and_can_be_set(log, report, context, model, compacts, size):
    log.reply(context, model=model)
    if compacts:
        log.compact("Summary.")
    assert (report()["window"], report()["window_source"]) == (size, "inferred")
    assert (report(window=990_000)["window"], report(window=990_000)["window_source"]) == (990_000, "given")
