import pytest
from support.agent_logs import stamp, write

from ctxlab import logs


def tokens(context, cached=0, output=0):
    sizes = {"input_tokens": context, "cached_input_tokens": cached, "output_tokens": output}
    return {**sizes, "reasoning_output_tokens": output // 2, "total_tokens": context + output}


def counted(total, last):
    info = {"total_token_usage": total, "last_token_usage": last, "model_context_window": 258_400}
    return "event_msg", {"type": "token_count", "info": info}


def said(text):
    item = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]}
    return [("response_item", item), ("event_msg", {"type": "user_message", "message": text})]


FIRST = counted(tokens(5000, 1000, 100), tokens(5000, 1000, 100))
SECOND = counted(tokens(12_000, 6000, 150), tokens(7000, 5000, 50))
TOOL = [
    ("response_item", {"type": "function_call", "name": "shell", "arguments": '{"cmd": "ls -l"}', "call_id": "c"}),
    ("response_item", {"type": "function_call_output", "call_id": "c", "output": "x" * 3300}),
]


def rollout(path, *events, copied=0, start=0, **meta):
    """The first `copied` records are written in one burst, as a fork writes its parent's history."""
    every = [("session_meta", meta), ("turn_context", {"model": "gpt-6.2-sol"}), *said("Hello."), *events]
    times = [start + (index / 100 if index < copied else 5 * index) for index in range(len(every))]
    records = [
        {"timestamp": stamp(at), "type": kind, "payload": body} for at, (kind, body) in zip(times, every, strict=True)
    ]
    return write(path, records)


@pytest.fixture
def read(tmp_path):
    return lambda *events, **options: logs.read(rollout(tmp_path / "rollout.jsonl", *events, **options))


def test_repeated_and_empty_events_count_for_nothing_and_input_includes_the_cache(read):
    figures = logs.report(read(("event_msg", {"type": "token_count", "info": None}), FIRST, FIRST, SECOND, SECOND))
    assert (figures["requests"], figures["first_context"], figures["peak_context"]) == (2, 5000, 7000)
    assert figures["tokens"] == {"input": 6000, "cache_write": 0, "cache_read": 6000, "output": 150}
    assert (figures["window"], figures["window_source"], figures["turns"]) == (258_400, "logged", 1)
    assert figures["cost"] == pytest.approx((6000 * 2 + 6000 * 0.1 + 150 * 10) / 1e6)


@pytest.mark.parametrize("events", [(FIRST, *TOOL, FIRST, SECOND), (*TOOL, FIRST, SECOND)])
def test_a_result_belongs_to_the_next_request_wherever_the_usage_is_logged(read, events):
    entries = [(entry.kind, entry.request, entry.label) for entry in read(*events).entries]
    assert entries == [("prompt", 0, "Hello."), ("call", 1, "ls -l"), ("output", 1, "ls -l")]


def test_an_opaque_compaction_and_its_estimate(read):
    estimate = counted(tokens(5000, 1000, 100), {**tokens(0), "total_tokens": 780})
    figures = logs.report(read(FIRST, ("compacted", {"message": ""}), estimate, SECOND))
    found = figures["compactions"][0]
    assert (found["pre_tokens"], found["post_tokens"], found["post_tokens_logged"]) == (5000, 7000, 780)
    assert (figures["requests"], found["named"]) == (2, None)


@pytest.mark.parametrize("meta", [{"source": {"subagent": {"thread_spawn": {}}}}, {"forked_from_id": "parent"}])
def test_a_subagent_is_not_billed_for_its_parents_replayed_usage(read, meta):
    assert [call.usage.context for call in read(FIRST, FIRST, SECOND, copied=5, **meta).calls] == [7000]
    assert len(read(FIRST, SECOND, **meta).calls) == 2


def test_a_rollback_is_a_rewind(read):
    trace = read(FIRST, *said("Wrong."), *TOOL, ("event_msg", {"type": "thread_rolled_back", "num_turns": 1}), SECOND)
    assert "output" not in logs.timeline(trace).steps[-1].breakdown


def test_a_running_session_keeps_its_last_result(read):
    assert [entry.kind for entry in read(FIRST, *TOOL).entries] == ["prompt", "call", "output"]


def test_a_file_given_twice_counts_once(read, tmp_path):
    once = read(FIRST, SECOND)
    assert logs.read(tmp_path / "rollout.jsonl", tmp_path / "rollout.jsonl") == once


@pytest.mark.parametrize(("minutes", "cause"), [(10, "unknown"), (31, "expired")])
def test_the_cache_lives_as_long_as_the_models_price_list_says(read, minutes, cause):
    pause = [("event_msg", {"type": "agent_reasoning"})] * (12 * minutes)
    cold = counted(tokens(12_000, 1000, 150), tokens(7000, 0, 50))
    assert [miss["cause"] for miss in logs.report(read(FIRST, *pause, cold))["misses"]] == [cause]


def contexts(calls):
    return [call.usage.context for call in calls]


def prompts(trace):
    return [entry.label for entry in trace.entries if entry.kind == "prompt"]


AFTER_FIRST = counted(tokens(11_000, 5000, 120), tokens(6000, 4000, 20))


@pytest.mark.parametrize("meta", [{"forked_from_id": "parent"}, {}])
@pytest.mark.parametrize("order", [list, reversed])
def test_a_parent_and_its_fork_count_their_shared_history_once(tmp_path, meta, order):
    history = (FIRST, *TOOL, ("compacted", {"message": "Hello."}), SECOND)
    own = (*said("Hello."), counted(tokens(20_000, 13_000, 170), tokens(8000, 7000, 20)))
    parent = rollout(tmp_path / "parent.jsonl", *history)
    fork = rollout(tmp_path / "fork.jsonl", *history, *own, copied=9, start=600, **meta)
    together, unbroken = logs.read(*order([parent, fork])), logs.read(rollout(tmp_path / "one.jsonl", *history, *own))
    assert contexts(together.calls) == [5000, 7000, 8000]
    assert (together.entries, together.cuts) == (unbroken.entries, unbroken.cuts)


def test_what_a_parent_did_after_the_fork_is_on_the_bill_and_not_in_the_forks_window(tmp_path):
    parent = rollout(tmp_path / "parent.jsonl", FIRST, *said("One way."), *TOOL, FIRST, SECOND)
    # Codex repeats its last count when a turn begins.
    events = (FIRST, *said("Another."), FIRST, AFTER_FIRST)
    trace = logs.read(parent, rollout(tmp_path / "fork.jsonl", *events, copied=5, start=600, forked_from_id="parent"))
    assert (contexts(trace.calls), prompts(trace)) == ([5000, 7000, 6000], ["Hello.", "One way.", "Another."])
    assert ["output" in step.breakdown for step in logs.timeline(trace).steps] == [False, True, False]


def test_a_copy_under_another_name_adds_nothing(tmp_path):
    first, second = (rollout(tmp_path / name, FIRST, *TOOL, SECOND) for name in ("a.jsonl", "b.jsonl"))
    assert logs.read(first, second) == logs.read(first)


def test_a_subagent_given_with_its_parent_adds_to_the_bill_and_not_to_the_curve(tmp_path):
    parent = rollout(tmp_path / "parent.jsonl", FIRST, SECOND)
    events = (FIRST, *said("Search."), *TOOL, AFTER_FIRST)
    agent = rollout(tmp_path / "search.jsonl", *events, copied=5, start=21, source={"subagent": {"thread_spawn": {}}})
    trace = logs.read(agent, parent)
    assert contexts(trace.side) == [6000]
    assert trace._replace(side=[]) == logs.read(parent)
