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


@pytest.fixture
def read(tmp_path):
    def read(*events, copied=0, **meta):
        every = [("session_meta", meta), ("turn_context", {"model": "gpt-6.2-sol"}), *said("Hello."), *events]
        times = [index / 100 if index < copied else 5 * index for index in range(len(every))]
        records = [
            {"timestamp": stamp(at), "type": kind, "payload": body}
            for at, (kind, body) in zip(times, every, strict=True)
        ]
        return logs.read(write(tmp_path / "rollout.jsonl", records))

    return read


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
