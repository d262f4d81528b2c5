"""Bytes as they really come."""

import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.agent_logs import ClaudeLog, line, working_session, write

from ctxlab import logs, panels
from ctxlab.errors import InputError
from ctxlab.logs import lines, plain
from ctxlab.logs.trace import Call

RECORDS = working_session().records[:-1]
SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n \n"),
    "numbers with a point": lambda text: text.replace('"output_tokens":10', '"output_tokens":10.0'),
    "no last newline": str.rstrip,
    "sorted and spaced": lambda text: "".join(f" {json.dumps(one, sort_keys=True)} \n" for one in RECORDS),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_log_saved_another_way_reads_the_same(tmp_path, how):
    clean = write(tmp_path / "clean.jsonl", RECORDS)
    assert logs.read(write(tmp_path / "other.jsonl", [SAVED[how](clean.read_text())])) == logs.read(clean)


def test_cut_off_and_unknown_lines_are_counted_in_one_notice(tmp_path):
    cut = '{"type":"progress","data":{"type":"hook_progress"}'
    trace = logs.read(write(tmp_path / "s.jsonl", ["A title\n", *RECORDS, *[{"type": "novel"}] * 40, "[1]\n", cut]))
    assert trace == logs.read(write(tmp_path / "clean.jsonl", RECORDS))._replace(skipped=43)
    assert [note for note in panels.compute("replay", {"trace": trace})["data"]["notes"] if "43" in note] == [
        "Lines skipped because they were cut off or of an unknown kind: 43."
    ]


def test_line_separators_and_lone_surrogates_are_ordinary_text(tmp_path):
    log = ClaudeLog()
    log.user("one\u2028two \ud83d")
    log.reply(1000)
    trace = logs.read(write(tmp_path / "s.jsonl", [line(one).replace("\\u2028", "\u2028") for one in log.records]))
    assert (trace.skipped, len(trace.calls)) == (0, 1)
    assert b"one two" in json.dumps(panels.compute("replay", {"trace": trace}), ensure_ascii=False).encode()


def test_the_shortcuts_are_not_fooled_by_a_tools_own_json(tmp_path):
    log = ClaudeLog()
    log.tool(1000, "mcp__a__b", {"type": "progress", "toolUseResult": 1}, '"type":"progress","toolUseResult":')
    log.records[1] = {"type": "user", "toolUseResult": {}, **log.records[1]}
    log.records[0] = {"message": None, **log.records[0]}
    assert [entry.kind for entry in logs.read(log.save(tmp_path)).entries] == ["call", "output"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"a,b\n1,2\n",
        b'{"type": "user"}\n',
        b"\x89PNG\x00\xff" * 99,
        b"[" * 99_999,
        line(RECORDS[0]).encode("utf-16"),
    ],
    ids=["empty", "csv", "other json", "image", "deep", "utf-16"],
)
def test_a_file_that_is_no_log_says_so(tmp_path, content):
    (tmp_path / "x").write_bytes(content)
    with pytest.raises(InputError, match="holds no Claude Code or Codex conversation"):
        logs.read(tmp_path / "x")


def test_a_folder_and_a_missing_file_say_so(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(InputError, match="There is no log"):
            logs.read(path)


@pytest.mark.parametrize("limit", ["MAX_FILE_MB", "MAX_LINE_MB"])
def test_limits_are_stated(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(lines, limit, 1)
    with pytest.raises(InputError, match="The limit is 1 MB"):
        logs.read(write(tmp_path / "s.jsonl", [*RECORDS, "x" * 1_100_000]))


def test_the_file_is_never_held_in_memory(tmp_path):
    log = ClaudeLog()
    for index in range(200):
        log.tool(1000 + index, "Bash", {"command": "ls"}, "x" * 50_000)
    path = log.save(tmp_path)
    tracemalloc.start()
    logs.read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 4


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


@given(st.data())
def test_a_format_that_drifts_never_crashes_the_replay(tmp_path_factory, data):
    records = json.loads(json.dumps(RECORDS))
    spots = list(places(records[2:]))
    for _ in range(12):
        holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
        holder[key] = data.draw(st.sampled_from([None, -1, 1.5, 10**30, "", "x", [], [1], {}, {"a": []}, True]))
    trace = logs.read(write(tmp_path_factory.mktemp("drift") / "s.jsonl", records))
    assert logs.report(trace, text=True)["first_context"] == 20_000
    assert panels.compute("replay", {"trace": trace})["data"]["tiles"]


def test_a_compaction_survives_the_loss_of_its_boundary_line(tmp_path):
    damaged = [line(one)[:80] + "\n" if one.get("subtype") == "compact_boundary" else one for one in RECORDS]
    figures = logs.report(logs.read(write(tmp_path / "s.jsonl", damaged)))
    assert [(one["pre_tokens"], one["post_tokens"]) for one in figures["compactions"]] == [(39_000, 22_000)]
    assert figures["skipped_lines"] == 1


def test_a_record_with_only_the_output_count_keeps_the_input(tmp_path):
    log = ClaudeLog()
    log.reply(5000, id="one", stop=None)
    log.reply(id="one", used={"output_tokens": 700})
    figures = logs.report(logs.read(log.save(tmp_path)))
    assert (figures["requests"], figures["peak_context"], figures["tokens"]["output"]) == (1, 5000, 700)


def test_a_link_to_a_deleted_subagent_log_is_passed_over(tmp_path):
    path = write(tmp_path / "s.jsonl", RECORDS)
    alone = logs.read(path)
    (tmp_path / "s" / "subagents").mkdir(parents=True)
    for folder in (tmp_path, tmp_path / "s" / "subagents"):
        (folder / "agent-a.jsonl").symlink_to(tmp_path / "deleted")
    assert logs.read(path) == alone


@pytest.mark.parametrize("wrong", [-1, 10**13, 1.5, True, None, "7", [7]])
def test_a_trace_survives_json_and_one_wrong_cell_is_refused(tmp_path, wrong):
    trace = logs.read(write(tmp_path / "s.jsonl", RECORDS))
    sent = json.loads(json.dumps(trace))
    assert plain.restore_trace(sent) == trace
    usage = sent[logs.Trace._fields.index("calls")][2][Call._fields.index("usage")]
    usage[1] = wrong
    with pytest.raises(InputError, match="damaged"):
        plain.restore_trace(sent)
    del usage[1]
    with pytest.raises(InputError, match="damaged"):
        plain.restore_trace(sent)
