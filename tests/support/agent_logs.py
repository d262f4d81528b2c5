"""Purpose-built session logs, and the real ones beside the checkout."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

REAL_LOGS = Path(__file__).parents[3] / "shared" / "logs"


def real_log(name):
    import pytest

    if not REAL_LOGS.is_dir():
        pytest.skip("Real logs are not part of the project, and there are none in ../shared/logs.")
    return REAL_LOGS / "files" / name


def stamp(seconds):
    return (datetime(2026, 3, 1, tzinfo=UTC) + timedelta(seconds=seconds)).isoformat().replace("+00:00", "Z")


def usage(read=0, write=0, output=10, fresh=3, **more):
    sizes = {"cache_creation_input_tokens": write, "cache_read_input_tokens": read}
    return {"input_tokens": fresh, **sizes, "output_tokens": output, **more}


def line(record):
    return json.dumps(record, separators=(",", ":")) + "\n"


def write(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(one if isinstance(one, str) else line(one) for one in records), "utf-8", newline="")
    return path


class ClaudeLog:
    """Each method appends a record under the one before, and returns it. The cache stays warm unless told otherwise."""

    def __init__(self, name="s", **common):
        self.name, self.common = name, common
        self.records, self.parent, self.seconds, self.context, self.made = [], None, 0, 0, 0

    def add(self, kind, **fields):
        self.seconds += 2
        self.made += 1
        head = {"parentUuid": self.parent, "isSidechain": False, "cwd": "/shop", "sessionId": "s", "version": "2.1.0"}
        self.parent = f"{self.name}-{self.made}"
        ids = {"uuid": self.parent, "timestamp": stamp(self.seconds)}
        self.records.append({**head, **self.common, "type": kind, **ids, **fields})
        return self.records[-1]

    def user(self, content, **fields):
        return self.add("user", message={"role": "user", "content": content}, **fields)

    def reply(
        self, context=0, *, content="Done.", id=None, model="claude-sonnet-4-6", used=None, stop="end_turn", **fields
    ):
        if used is None:
            read = min(self.context, context - 3)
            used, self.context = usage(read, context - 3 - read), context
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        message = {"id": id or f"msg-{self.name}-{self.made}", "model": model, "content": blocks}
        return self.add("assistant", message={**message, "stop_reason": stop, "usage": used}, **fields)

    def tool(self, context, name, given, result, **fields):
        id = f"tool-{self.made}"
        self.reply(context, content=[{"type": "tool_use", "id": id, "name": name, "input": given}])
        return self.user([{"type": "tool_result", "tool_use_id": id, "content": result}], **fields)

    def compact(self, summary, **metadata):
        about = {"trigger": "auto", "preTokens": self.context + 100, **metadata}
        self.add("system", subtype="compact_boundary", parentUuid=None, logicalParentUuid="gone", compactMetadata=about)
        self.context = 0
        return self.user(summary, isCompactSummary=True)

    def save(self, path):
        return write(path / f"{self.name}.jsonl" if path.is_dir() else path, self.records)


def working_session(secret="Fix the login."):
    """Two turns and a compaction, with `secret` in every place that holds text."""
    log = ClaudeLog(cwd=f"/home/{secret}", gitBranch=secret)
    log.user(secret)
    log.tool(20_000, "Read", {"file_path": f"/srv/{secret}.py"}, f"{secret} " + "x" * 33_000)
    log.tool(31_000, "Bash", {"command": f"{secret} --all"}, f"{secret} " + "y" * 19_800)
    log.tool(38_000, "Edit", {"file_path": f"/srv/{secret}.txt", "new_string": secret}, "ok")
    log.add("attachment", attachment={"type": "file", "filename": secret, "content": secret})
    log.reply(38_500, content=secret)
    log.user(f"Then {secret}")
    log.reply(39_000)
    log.compact(f"The user said: {secret}")
    log.reply(22_000)
    log.add(secret)
    return log
