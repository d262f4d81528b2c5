"""What enters and leaves the window in Claude Code's logs."""

import pytest
from support.agent_logs import usage

from ctxlab import logs

TEN_THOUSAND = "x" * 33_000


def prompts(trace):
    return [entry.label for entry in trace.entries if entry.kind == "prompt"]


def last_window(trace):
    return logs.timeline(trace).steps[-1].breakdown


def test_only_typed_text_is_a_prompt(log, read):
    log.user("A caveat.", isMeta=True)
    for wrapper in ("command-name", "local-command-stdout", "task-notification", "system-reminder"):
        log.user(f"<{wrapper}>x</{wrapper}>")
    log.user([{"type": "text", "text": "[Request interrupted by user]"}])
    log.tool(1000, "Bash", {"command": "ls"}, "a.py")
    log.compact("Summary.")
    log.user(
        [{"type": "text", "text": "<ide_opened_file>a</ide_opened_file>"}, {"type": "text", "text": "<div> broke"}]
    )
    assert prompts(read()) == ["Fix the login.", "<div> broke"]


def test_a_queued_prompt_counts_once_and_only_when_delivered(log, read):
    def queue(operation, **fields):
        log.records.append({"type": "queue-operation", "operation": operation, **fields})

    queue("enqueue", content="<task-notification>done</task-notification>")
    queue("enqueue", content="only copy")
    queue("remove")
    queue("enqueue", content="also a record")
    queue("dequeue")
    log.user("also a record")
    queue("enqueue", content="also attached")
    queue("remove")
    log.add("attachment", attachment={"type": "queued_command", "prompt": "also attached"})
    queue("enqueue", content="never sent")
    assert prompts(read())[1:] == ["only copy", "also a record", "also attached"]


def test_bookkeeping_and_titles_are_neither_content_nor_compactions(log, read):
    log.records += [
        {"type": kind, "summary": TEN_THOUSAND} for kind in ("summary", "ai-title", "file-history-snapshot")
    ]
    log.add("progress", data={"type": "bash_progress", "output": TEN_THOUSAND})
    log.add("system", subtype="turn_duration", content=TEN_THOUSAND)
    trace = read()
    assert (len(trace.entries), trace.cuts, trace.skipped) == (1, [], 0)


@pytest.mark.parametrize("as_list", [False, True])
def test_a_result_counts_as_the_model_got_it_not_as_its_second_copy(log, read, as_list):
    preview = "<persisted-output>".ljust(1980, "x")
    result = [{"type": "text", "text": preview}] if as_list else preview
    log.tool(1000, "Bash", {"command": "cat log"}, result, toolUseResult={"stdout": "x" * 141_000})
    assert read().entries[-1].tokens == 600


def test_an_images_bytes_are_not_text(log, read):
    image = {"type": "image", "source": {"type": "base64", "data": "A" * 199_000}}
    log.user([image, {"type": "text", "text": "Look."}])
    log.tool(1000, "Read", {"file_path": "a.png"}, [image])
    log.add("attachment", attachment={"type": "file", "content": {"type": "image", "file": {"base64": "A" * 199_000}}})
    trace = read()
    assert [entry.kind for entry in trace.entries].count("image") == 2
    assert sum(entry.tokens for entry in trace.entries) < 4000


def test_attachments_are_sized_by_their_rendered_text_if_there_is_one(log, read):
    log.add("attachment", attachment={"type": "skill_listing", "content": "x" * 330})
    log.add("attachment", attachment={"type": "hook_success", "content": "x" * 330, "stdout": "x" * 330})
    log.add("attachment", attachment={"type": "new_kind", "content": "x"}, rendered=[{"content": "x" * 660}])
    assert [(entry.kind, entry.tokens) for entry in read().entries[1:]] == [
        ("skills", 100),
        ("output", 100),
        ("notice", 200),
    ]


def test_hidden_thinking_shows_as_unexplained(log, read):
    log.reply(20_000, content=[{"type": "thinking", "thinking": "", "signature": "s" * 5000}])
    log.reply(25_000)
    assert last_window(read())["unexplained"] == 5000


def test_a_window_that_shrinks_with_no_marker_still_adds_up(log, read):
    log.tool(20_000, "Read", {"file_path": "a.py"}, TEN_THOUSAND)
    for context in (30_100, 27_500, 15_000):
        log.reply(context)
    steps = logs.timeline(read()).steps
    assert [step.used for step in steps] == [20_000, 30_100, 27_500, 15_000]
    assert min(min(step.parts) for step in steps) == 0


def test_two_compactions_take_their_size_from_the_next_request(log, read):
    log.reply(166_000)
    log.compact("First.", postTokens=851, cumulativeDroppedTokens=140_000)
    log.reply(30_000)
    log.compact("Second.", trigger="manual")
    found = logs.report(read())["compactions"]
    assert [(one["trigger"], one["pre_tokens"], one["post_tokens"]) for one in found] == [
        ("auto", 166_100, 30_000),
        ("manual", 30_100, None),
    ]


@pytest.mark.parametrize("how", ["preservedSegment", "preservedMessages", "nothing"])
def test_preserved_messages_stay_in_the_window(log, read, how):
    log.tool(20_000, "Bash", {"command": "make"}, TEN_THOUSAND)
    kept = log.tool(31_000, "Read", {"file_path": "a.py"}, TEN_THOUSAND)
    log.compact("Summary.", **{how: {"headUuid": kept["uuid"]} if "Seg" in how else {"uuids": [kept["uuid"]]}})
    log.reply(32_000)
    window = last_window(read())
    assert (window.get("files", 0), window.get("output", 0)) == (0 if how == "nothing" else 10_000, 0)


def test_a_microcompaction_clears_output_and_is_no_compaction(log, read):
    log.tool(20_000, "Bash", {"command": "make"}, TEN_THOUSAND)
    log.reply(30_200)
    log.add("system", subtype="microcompact_boundary", microcompactMetadata={"preTokens": 30_200, "tokensSaved": 8000})
    log.reply(used=usage(0, 22_300))
    figures = logs.report(read())
    assert (figures["compactions"], figures["misses"][0]["cause"]) == ([], "clear_output")
    assert last_window(read())["output"] == 2000


def test_a_rewind_leaves_the_window_but_stays_on_the_bill(log, read):
    fork = log.reply(20_000)["uuid"]
    log.user("Try a cache.")
    log.tool(20_100, "Read", {"file_path": "cache.py"}, TEN_THOUSAND)
    log.reply(30_300)
    log.user("Try an index.", parentUuid=fork)
    log.reply(20_100)
    figures = logs.report(read())
    assert (figures["requests"], len(figures["rewinds"]), figures["largest"][0]["carried"]) == (4, 1, 1)
    assert "files" not in last_window(read())
    log.compact("Fix the login.")
    assert [one.label for one in read().cuts[-1].named] == ["Fix the login.", "Try an index."]


def test_parallel_tools_retries_and_slash_commands_are_no_rewinds(log, read):
    fork = log.reply(20_000)["uuid"]
    for _ in range(2):
        log.user([{"type": "tool_result", "tool_use_id": "x", "content": TEN_THOUSAND}], parentUuid=fork)
    log.user("<command-name>/model</command-name>", parentUuid=fork)
    asked = log.user("Go on.", parentUuid=fork)["uuid"]
    log.reply(41_000)
    log.add("system", subtype="api_error", parentUuid=asked)
    log.user("Thanks.")
    log.reply(41_100)
    trace = read()
    assert (trace.cuts, len(trace.calls), last_window(trace)["output"]) == ([], 3, 20_000)


def test_what_a_summary_still_names(log, read):
    log.user("不要修改資料庫")
    log.user("Never touch the schema.")
    for path in ("/shop/auth/login.py", "/shop/a.py"):
        log.tool(1000, "Read", {"file_path": path}, "text")
    log.tool(1000, "Edit", {"file_path": "/shop/auth/login.py"}, "ok")
    for command in ("cd /shop && CI=1 pytest -q", "pytest -x", "git push origin"):
        log.tool(1000, "Bash", {"command": command}, "ok")
    log.compact('"Fix the\nlogin." 他說不要修改資料庫。Edited `login.py`, saw data.py, ran pytest and git status.')
    assert {one.label: (one.kind, one.named) for one in read().cuts[0].named} == {
        "Fix the login.": ("prompt", True),
        "不要修改資料庫": ("prompt", True),
        "Never touch the schema.": ("prompt", False),
        "auth/login.py": ("edited", True),
        "a.py": ("read", False),
        "pytest": ("command", True),
        "git push": ("command", False),
    }
