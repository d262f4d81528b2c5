"""`ctxlab replay` as a whole process, beside a bare loop that only parses each line."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.agent_logs import ClaudeLog, line, usage

BARE_LOOP = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"


def generate(path, megabytes, progress):
    """Like real logs: split responses, results stored twice and, in some versions, a third of it progress records."""
    chance, log, context = random.Random(1), ClaudeLog(gitBranch="main", userType="external"), 25_000
    with path.open("w", encoding="utf-8") as out:
        while out.tell() < megabytes * 1e6:
            if chance.random() < 0.03:
                log.user("Now make the search faster.")
            text = '  result = search("books")\n' * min(1500, round(chance.lognormvariate(3.5, 1.4)))
            id, growth = f"msg_{log.made:024}", len(text) // 3 + 150
            call = {"type": "tool_use", "id": id, "name": "Read", "input": {"file_path": f"/shop/{log.made % 300}.py"}}
            for block in ({"type": "text", "text": "I will look at the next file. " * 6}, call):
                used = usage(context, growth, 90, cache_creation={"ephemeral_1h_input_tokens": growth})
                log.reply(id=id, content=[block], used=used)
            for _ in range(progress):
                log.add("progress", data={"type": "hook_progress", "command": "hooks/after-tool.sh " * 20})
            log.user([{"type": "tool_result", "tool_use_id": id, "content": text}], toolUseResult={"content": text})
            context += growth
            if context > 167_000:
                log.compact("The user wants a faster search in 12.py. " * 300, preTokens=context)
                context = 30_000
            out.writelines(map(line, log.records))
            log.records.clear()


def _measure(folder, *words):
    # With compiled modules, as after an installation, but none written into the checkout.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, words)], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, words
    return time.perf_counter() - start, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def run(quick: bool) -> list[tuple[str, str, str]]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "session.jsonl"
        for megabytes, progress in [(50, 6), (50, 0), *([] if quick else [(500, 6)])]:
            generate(path, megabytes, progress)
            replay = ("-m", "ctxlab", "replay", path)
            pairs = [
                (_measure(folder, *replay, "--json"), _measure(folder, "-c", BARE_LOOP, path))
                for _ in range(3 if quick else 5)
            ]
            (seconds, memory), (bare, _) = map(min, zip(*pairs, strict=True))
            what = f"{megabytes} MB log{'' if progress else ' with no progress records'}"
            measured = f"{seconds:.2f} s ({seconds / bare:.1f}x), {memory:.0f} MB"
            rows.append((f"`replay --json`, {what}", measured, f"within 2x `json.loads` alone ({bare:.2f} s); 150 MB"))
            if megabytes == 50 and progress:
                page = path.with_suffix(".html")
                seconds, memory = min(_measure(folder, *replay, "--html", page) for _ in range(2))
                rows.append((f"`replay --html`, {what}", f"{seconds:.2f} s, {memory:.0f} MB", "none"))
    return rows
