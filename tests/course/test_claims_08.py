"""What lesson 08 says of the simulator, how its note is judged, and its hook as a real process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.course import ROOT

from ctxlab import sim
from ctxlab.authoring.answers import load_answers
from ctxlab.authoring.cases import compile_exercise
from ctxlab.authoring.layout import assignment_parts, lesson_parts
from ctxlab.authoring.loader import load_lesson
from ctxlab.authoring.proofs import Grader
from ctxlab.authoring.texts import lesson_texts
from ctxlab.i18n import LANGUAGES

NOTES = [
    "## Goal: the cart holds a copy for whoever picks it first\n## Done: reserved_until, test_cart.py passes\n"
    "## Decision: 20 minutes, as paying takes up to 15\n## Rejected: Redis, we can't run it\n## Next: fix search.py",
    "## 目標\n每本書只能賣給一個人\n## 完成\nreserved_until，test_cart 通過\n## 決定\n20 分鐘，付款頁 15 分鐘\n"
    "## 否決\nRedis，我們的方案沒有\n## 下一步\nsearch.py",
    "## Goal\nNo double sales\n## Done\nHolds; test_cart OK\n## Decided\n20 min (payment takes 15)\n"
    "## No\nRedis, not in our plan\n## Next\nsearch.py",
    "## Goal\nTwo customers paid for one book. The cart should hold it, so that search never sells it twice.\n"
    "## Done\n`reserved_until` holds a copy for 20 minutes. tests/test_cart.py passes.\n"
    "## Decisions\nUse the database, not Redis. A hold is 20 minutes, not 10: the bank's page lives for 15.\n"
    "## Rejected\nRedis locks, which the host does not offer.\n## Next\nHide held books from search.",
    "## מה רוצים\nששני לקוחות לא יקנו ספר אחד\n## מוכן\nהעגלה שומרת עותק, test_cart ירוק\n"
    "## החלטנו\nעשרים דקות, כדי להספיק לשלם\n## ירד\nרדיס, אין אותו בחבילה שלנו\n## הלאה\nלסנן בחיפוש",
    "## الغاية\nمنع البيع المزدوج\n## تم\nالسلة تحجز النسخة، ونجح test_cart.py\n"
    "## القرار\n٢٠ دقيقة حتى يكفي الوقت للسداد\n## مرفوض\nريديس لأنه غير متاح لنا\n## التالي\nتصفية نتائج البحث",
    "##目標\n避免重複販售\n##完成\n購物車會鎖定書籍，test_cart 通過\n##決定\n二十分鐘，才來得及結帳\n"
    "##否決\nRedis，主機不支援\n##接下來\n搜尋時排除",
    "##目标\n一本书不能卖两次\n##完成\n购物车预留，test_cart 通过\n##决定\n20 分钟，因为支付页面有 15 分钟\n"
    "##否决\nRedis，托管套餐里没有\n##下一步\n搜索时排除",
]


@pytest.fixture(scope="module")
def lesson():
    return load_lesson(ROOT, "08-what-survives")


def source(parts, name):
    return next(part.source for part in parts if part.id == name)


def test_a_fact_survives_only_in_a_file_that_is_read(lesson):
    cell = {"ctxlab": sys.modules["ctxlab"]}
    exec(source(lesson_parts(lesson, "en"), "monday-code"), cell)
    missing, names = cell["missing_on_monday"], cell["names"]
    assert missing() == missing(sim.Remember(names, "NOTES.md")) == list(names)
    assert missing(sim.Remember(names, "PROGRESS.md")) == missing(sim.Remember(names, "CLAUDE.md")) == []
    lost = [name for seed in range(100) for name in missing(sim.WriteNote(), seed=seed)]
    assert lost.count("sell_once") < lost.count("hold_time") < min(lost.count("no_redis"), lost.count("no_reset"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_either_file_rescues_the_rule_about_migrations(lang):
    story = sim.scenario("lost-rule", lang)

    def absent(*first, **options):
        events = (*first, sim.Clear(), *story.events) if first else story.events
        timeline = sim.run(sim.Scenario(events, story.facts, story.project, seed=story.seed), **options)
        return [mistake.fact for mistake in timeline.mistakes if mistake.cause == "absent"]

    assert "migrations" in absent()
    worst = sim.Assumptions(summary_loss=sim.ASSUMED["summary_loss"].high)
    for path in ("CLAUDE.md", "PROGRESS.md"):
        assert "migrations" not in absent(sim.Remember("migrations", path), assumptions=worst)


def test_honest_notes_pass_and_the_pasted_conversation_does_not(lesson):
    grader = Grader(compile_exercise(lesson, lesson.exercises["progress_note"], "public"))
    assert [grader.visible(note).misconception for note in NOTES] == [None] * len(NOTES)
    key_words = "## a\ntwice\n## b\nhold test_cart\n## c\n20 pay\n## d\nredis host\n## e\nsearch"
    assert grader.visible(key_words).misconception == "word_list"
    assert grader.visible(NOTES[0].replace("20 minutes", "10 minutes (2026)")).misconception == "decision"
    for lang in LANGUAGES:
        task = lesson_texts(lesson, lang)["progress_note.task"]
        conversation = "\n".join(line[1:] for line in task.splitlines() if line.startswith(">"))
        assert grader.visible(conversation).misconception == "too_long"


@pytest.fixture(scope="module")
def hook(lesson, tmp_path_factory):
    """Follows the assignment's steps in IPython, and returns a call of the command in the printed settings."""
    parts, project = assignment_parts(lesson, "en"), tmp_path_factory.mktemp("my shop")
    answer = load_answers(lesson, lesson.exercises["guard"]).alternative
    notebook = "import json, sys; from IPython import InteractiveShell; run = InteractiveShell.instance().run_cell\n"
    notebook += "for cell in json.load(sys.stdin): run(cell, store_history=True).raise_error()"
    cells = [
        source(parts, "guard-given"),
        answer,
        source(parts, "wrapper-code"),
        "print_settings(); print('=' * 9); print_hook()",
    ]
    env = {**os.environ, "IPYTHONDIR": str(project / "ipython"), "CLAUDE_PROJECT_DIR": str(project), "PYTHONUTF8": "1"}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    options = {"env": env, "capture_output": True, "encoding": "utf-8"}
    printed = subprocess.run([sys.executable, "-c", notebook], input=json.dumps(cells), check=True, **options).stdout
    settings, script = printed.split("=" * 9 + "\n")
    (project / ".claude/hooks").mkdir(parents=True)
    (project / ".claude/hooks/guard.py").write_text(script, encoding="utf-8")
    [entry] = json.loads(settings)["hooks"]["PreToolUse"]
    assert entry["matcher"].split("|") == ["Bash", "Edit", "Write"]
    return lambda text: subprocess.run(["sh", "-c", entry["hooks"][0]["command"]], input=text, check=False, **options)


def event(tool, **given):
    return json.dumps({"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": given}, ensure_ascii=False)


def test_the_hook_denies_what_is_forbidden(hook):
    for call in (event("Bash", command="cd חנות && make reset-db"), event("Write", file_path="C:\\shop\\.env")):
        done = hook(call)
        assert (done.returncode, json.loads(done.stdout)["hookSpecificOutput"]["permissionDecision"]) == (0, "deny")


def test_the_hook_is_silent_on_harmless_calls(hook):
    done = hook(event("Bash", command="git commit -F - <<'EOF'\nDon't run make reset-db\nEOF"))
    assert (done.returncode, json.loads(done.stdout)) == (0, {})


@pytest.mark.parametrize("text", ["not JSON", "{}"])
def test_the_hook_blocks_when_it_fails(hook, text):
    done = hook(text)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("guard.py: ")
