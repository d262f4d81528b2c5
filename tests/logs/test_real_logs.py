import csv
import json

import pytest
from support.agent_logs import real_log, write

from ctxlab import logs, panels
from ctxlab.logs import reporting, samples

KINDS = reporting.TOKEN_KINDS
SAMPLES = {
    "auto-compaction": "cc-2.1.39-auto-a.jsonl",
    "short-cache": "cc-2.1.39-auto-b.jsonl",
    "long-session": "cc-2.1.98-long-no-compaction.jsonl",
    "subagents": "cc-1.0.98-inline-subagents.jsonl",
    "rewind": "cc-2.1.42-rewind.jsonl",
    "codex": "codex-0.47.0-small-app.jsonl",
}


def columns(path, scratch):
    """Side and nested requests are told apart by reading the log again without its progress records."""
    whole = logs.report(logs.read(path, subagents=False))
    lines = [text + "\n" for text in path.read_text("utf-8").split("\n") if text]
    kept = [text for text in lines if json.loads(text)["type"] != "progress"]
    side = logs.report(logs.read(write(scratch / "plain.jsonl", kept)))["subagents"]
    every, first = whole["subagents"], (whole["compactions"] or [{}])[0]
    return {
        "main_requests": whole["requests"],
        **{name: whole[name] for name in ("first_context", "peak_context", "cache_write_1h")},
        **whole["tokens"],
        "compactions": len(whole["compactions"]),
        **{name: first.get(name) for name in ("pre_tokens", "post_tokens", "post_tokens_logged", "trigger")},
        **{f"side_{name}": side[name] for name in ("requests", "first_context", "peak_context")},
        **{f"side_{kind}": side["tokens"][kind] for kind in KINDS},
        "nested_requests": every["requests"] - side["requests"],
        **{f"nested_{kind}": every["tokens"][kind] - side["tokens"][kind] for kind in KINDS},
    }


def test_every_expected_figure(tmp_path):
    rows = list(csv.DictReader((real_log("").parent / "expected.csv").read_text("utf-8").splitlines()))
    assert rows
    for row in rows:
        path = real_log(row.pop("file"))
        found = {name: "" if value is None else str(value) for name, value in columns(path, tmp_path).items()}
        assert found == row, path.name
        assert logs.read(path).skipped == 0, path.name


def test_subagent_files_and_their_copies_in_the_parent_count_once():
    side = logs.report(logs.read(real_log("cc-2.1.39-auto-a.jsonl")))["subagents"]
    assert (side["requests"], side["tokens"]["cache_write"]) == (3 + 1, 42_176 + 2_487)


@pytest.mark.parametrize(
    ("name", "edited", "read", "prompt"), [("a", [17, 17], [0, 7], [3, 3]), ("b", [7, 7], [2, 5], [2, 2])]
)
def test_what_real_summaries_name_agrees_with_an_independent_count(name, edited, read, prompt):
    named = logs.report(logs.read(real_log(f"cc-2.1.39-auto-{name}.jsonl")))["compactions"][0]["named"]
    assert (named["edited"], named["read"], named["prompt"]) == (edited, read, prompt)


def test_only_the_rewound_log_has_a_rewind_and_every_main_log_draws():
    for path in real_log("").glob("*.jsonl"):
        trace = logs.read(path)
        assert len(logs.report(trace)["rewinds"]) == ("rewind" in path.name)
        assert panels.compute("replay", {"trace": trace})["data"]["picture"]["count"]


@pytest.mark.parametrize("name", samples.sources())
def test_a_bundled_trace_is_its_source_without_the_text(name):
    assert logs.sample(name) == logs.read(real_log(SAMPLES[name])).without_text()
