"""Texts, logs and projects, drawn from the run's seed."""

from functools import cache
from random import Random

from measuring import RUN, scratch
from support.agent_logs import ClaudeLog, line, usage
from support.course import ROOT


def chance(*purpose):
    return Random(repr((RUN.seed, *purpose)))


@cache
def _words():
    return [word for path in sorted(ROOT.glob("course/lessons/*/*.md")) for word in path.read_text("utf-8").split()]


def text(characters, *purpose):
    """The lessons' words, in all their scripts, in a new order."""
    return " ".join(chance(characters, *purpose).choices(_words(), k=characters // 3))[:characters]


@cache
def project(rules):
    folder = scratch()
    (folder / ".claude/rules").mkdir(parents=True)
    (folder / "CLAUDE.md").write_text(text(100 * rules), "utf-8")
    for n in range(rules):
        (folder / f".claude/rules/{n}.md").write_text(f"# Rule\n{text(2000, rules, n)}", "utf-8")
    return folder


@cache
def log(megabytes, progress=6):
    """Like real logs: split responses, results stored twice and, in some versions, a third of it progress records.

    It lies alone in a folder that is laid out like Claude Code's.
    """
    path = scratch() / "projects/shop/s.jsonl"
    path.parent.mkdir(parents=True)
    draw, log, context = chance(megabytes, progress), ClaudeLog(gitBranch="main", userType="external"), 25_000
    log.user("Make the search work.")
    with path.open("w", encoding="utf-8") as out:
        while out.tell() < megabytes * 1e6:
            if draw.random() < 0.03:
                log.user(f"Now make search number {log.made} faster.")
            result = f'  result = search("{log.made:05}")\n' * min(1500, round(draw.lognormvariate(3.5, 1.4)))
            id, growth = f"msg_{log.made:024}", len(result) // 3 + 150
            call = {"type": "tool_use", "id": id, "name": "Read", "input": {"file_path": f"/shop/{log.made % 300}.py"}}
            for block in ({"type": "text", "text": f"I will look at file {log.made}. " * 6}, call):
                lifetimes = {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": growth}
                used = usage(context, growth, 90, cache_creation=lifetimes)
                reply = log.reply(id=id, content=[block], used=used, requestId=f"req_{id}")
                reply["message"] |= {"type": "message", "role": "assistant"}
            for _ in range(progress):
                log.add("progress", data={"type": "hook_progress", "command": "hooks/after-tool.sh " * 20})
            log.user([{"type": "tool_result", "tool_use_id": id, "content": result}], toolUseResult={"content": result})
            context += growth
            if context > 167_000:
                log.compact("The user wants a faster search in 12.py. " * 300, preTokens=context)
                context = 30_000
            out.writelines(map(line, log.records))
            log.records.clear()
    return path
