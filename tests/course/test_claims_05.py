"""What lesson 5 says that its widgets show, and how its focus exercise treats real wordings."""

import re
import runpy
from dataclasses import replace
from unittest.mock import patch

import pytest
from support.course import ROOT

import ctxlab
from ctxlab import panels, sim
from ctxlab.authoring.blocks import load_blocks
from ctxlab.i18n import LANGUAGES
from ctxlab.panels.compaction import experiment

LESSON = ROOT / "course/lessons/05-compaction"
NAMES_THE_CACHE = {
    "en": "Keep the cache.",
    "he": "שמור את עניין המטמון.",
    "ar": "احفظ موضوع التخزين المؤقت.",
    "zh-Hant": "保留快取的事。",
    "zh-Hans": "保留缓存的事。",
}


def rounds(lang, **inputs):
    return panels.compute("compaction", inputs, lang)["data"]["rounds"]


def fates(shown):
    return {name: fact["fate"] for name, fact in shown["facts"].items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_two_of_seven_facts_are_lost_and_only_the_rule_hurts(lang):
    first, *later = rounds(lang, scenario="lost-rule")
    assert len(fates(first)) == 7
    harmed = {name: fate for name, fate in fates(first).items() if fate != "kept"}
    assert harmed == {"migrations": "lost", "expiry": "lost", "browser": "blurred"}
    assert [failure["id"] for failure in first["failures"]] == ["migrations"]
    assert all(fates(shown)["migrations"] == fates(shown)["expiry"] == "lost" for shown in later)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_three_focuses_lose_blur_and_keep_the_cache(lang):
    blocks = load_blocks(LESSON, lang)
    vague = re.search(r"^1\. (.+)", blocks["steer"], re.MULTILINE)[1]
    full = re.search(r"^> `/compact` (.+)", blocks["steered"], re.MULTILINE)[1]
    tried = [rounds(lang, scenario="rejected-approach", focus=text)[0] for text in (vague, NAMES_THE_CACHE[lang], full)]
    assert [fates(shown)["cache"] for shown in tried] == ["lost", "blurred", "kept"]
    assert tried[2]["facts"]["cache"]["share"] < 1


@pytest.mark.parametrize("loss", ["low", "high"])
@pytest.mark.parametrize("favour", ["low", "high"])
def test_a_file_beats_a_focus_which_beats_nothing(loss, favour):
    assumptions = sim.Assumptions(
        summary_loss=getattr(sim.ASSUMED["summary_loss"], loss),
        favour=getattr(sim.ASSUMED["favour"], favour),
        focus_effect=sim.ASSUMED["focus_effect"].low,
        summary_budget=sim.ASSUMED["summary_budget"].low,
    )
    plain = experiment.Setup("lost-rule", "en", sim.Compact(), (), (), assumptions)
    setups = plain, replace(plain, first=sim.Compact("My rules, and why")), replace(plain, claude_md=("migrations",))
    bare, focused, filed = ([shares["migrations.why"] for shares in experiment.survival(one)] for one in setups)
    assert bare == sorted(bare, reverse=True)
    assert bare[-1] < bare[0]
    assert bare[-1] < focused[-1] < 1
    assert set(filed) == {1}


def test_hiding_is_predictable_and_a_summary_is_not():
    with patch.object(ctxlab, "show"):
        cells = runpy.run_path(str(LESSON / "lesson.py"), {"ctxlab": ctxlab})
    assert all(0 < times < 100 for times in cells["survived"].values())
    hidden = sim.play(sim.Scenario((*cells["work"], sim.ClearOutput()), cells["facts"]))
    assert hidden.window.held == {"rule"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_window_opens_one_step_before_compaction_and_the_catalogue_thrashes(lang):
    morning = sim.run(sim.scenario("lost-rule", lang))
    assert morning.steps[morning.compactions[0].step - 1].used == morning.peak
    catalogue = sim.scenario("thrashing", lang)
    assert sim.run(catalogue).stopped == "thrashing"
    large = sim.run(catalogue, profile="1m")
    assert not large.stopped
    assert not large.compactions
    assert large.peak > 0.8 * large.window


@pytest.fixture(scope="module")
def judge():
    return runpy.run_path(str(LESSON / "exercises/my_focus.py"))["judge"]


@pytest.mark.parametrize(
    "text",
    [
        "Keep: goal, rules, decisions + why, rejected ideas, changed files, next step. Drop: old logs.",
        "Focus on our objective, my constraints, the rationale for each choice, what we tried that didn't work, "
        "the files we touched and what is pending. Test output can go.",
        "Don't drop the goal, my instructions, reasons, dead ends, edited paths or remaining work; don't keep logs.",
        "Keep:\n1. the goal\n2. my rules\n3. why we chose things\n4. ideas we dropped\n5. files changed\n"
        "6. next steps\nDrop:\n- long logs\n- search results",
        "Leave out raw output. The summary must state the task, my requirements, our reasons, "
        "abandoned approaches, modified files and open tasks.",
        "Keep the goal, my rules, reasons, rejected ideas, changed files and next steps, but not the old logs.",
        "תזכור מה אנחנו מנסים להשיג, את ההנחיות שלי, למה החלטנו כל דבר, מה ניסינו ולא עבד, "
        "באילו קבצים נגענו ומה נשאר לעשות. אין צורך בפלט של הבדיקות.",
        "ركّز على الغرض من العمل، وتعليماتي، ومبررات القرارات، والمحاولات الفاشلة، والملفات المعدلة، وما تبقى. "
        "لا داعي لنتائج الاختبارات.",
        "請記住任務目的、我交代的限制、為什麼這樣決定、行不通的方法、動過的檔案和待辦事項。測試輸出不用留。",
        "保留：目标、规则、决定及原因、被否决的方案、改过的文件、下一步。删除：旧日志。",
        "Carry over what I want built, what you must not do, the thinking behind each choice, options we decided "
        "not to use, which files we edited, and what to do after this. Leave the logs out.",
        "שמור את המטרה, את הכללים שלי, למה החלטנו כך, מה נפסל, אילו קבצים ערכת ומה הצעד הבא. בלי פלט של בדיקות.",
        "أبقِ ما نريد إنجازه، وتوجيهاتي، وسبب كل قرار، وما جرّبناه ولم ينفع، والملفات المعدّلة، والخطوة الآتية. "
        "دون السجلات الطويلة.",
        "請記得我們要做什麼、我說過的規矩、原因、試過但沒用的方法、動過的檔案，還有之後要做的事。冗長的 log 可以略過。",
    ],
)
def test_an_honest_focus_passes(judge, text):
    assert judge(text) is None


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("keep goal rules reasons rejected files next drop logs", "word_list"),
        ("שמור, מטרה, כללים, נימוקים, נפסל, קבצים, הבא, השמט, לוגים", "word_list"),
        ("保留、目標、規則、理由、否決、檔案、下一步、省略、日誌", "word_list"),
        ("Keep everything that is important. Leave out the rest.", "no_goal"),
        ("Drop the goal, my rules, reasons, rejected ideas, changed files and the next step. Keep logs.", "no_goal"),
    ],
)
def test_keywords_vagueness_and_the_opposite_fail(judge, text, verdict):
    assert judge(text) == verdict
