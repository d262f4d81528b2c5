"""What lesson 1 says about particular texts is what the tokenizers and the simulator do."""

import runpy

import pytest
from support.course import ROOT

from ctxlab import sim, tokens
from ctxlab.panels.lens import parallel_texts

OLD, NEW = "cl100k_base", "o200k_base"
BUDGET = runpy.run_path(str(ROOT / "course/lessons/01-tokens/figures.py"))["STORY_BUDGET"]
REPORT = parallel_texts()["request"]


def cut(lang):
    return tokens.decode(tokens.encode(REPORT[lang], OLD)[:BUDGET], OLD)


@pytest.mark.parametrize(("lang", "database"), [("he", "מסד"), ("ar", "قاعدة"), ("zh-Hant", "資")])
def test_the_shorter_reports_lose_the_database(lang, database):
    assert len(REPORT[lang]) < len(REPORT["en"])
    assert database in REPORT[lang]
    assert database not in cut(lang)


def test_the_english_report_fits_and_the_chinese_one_breaks():
    assert cut("en") == REPORT["en"]
    assert cut("zh-Hant").endswith("\ufffd")


def test_four_tool_calls_take_five_requests_each_far_larger_than_the_report():
    calls = [sim.Run("grep"), sim.Read("auth.py", tokens=900), sim.Edit("auth.py"), sim.Run("pytest")]
    timeline = sim.run([sim.Prompt(), *calls, sim.Reply()])
    assert timeline.requests == 5
    assert timeline.steps[0].used > 200 * BUDGET


def test_the_counts_that_the_text_names():
    named = {"the cart is empty": 4, "internationalization": 2, "9780141439518": 5, "Sold 📚": 3, "books": 1}
    assert {text: tokens.count(text) for text in named} == named
    assert tokens.pieces("bookshelf") == [b"books", b"helf"]
    assert len(set(tokens.encode("book book Book"))) == 3
    assert tokens.decode(tokens.encode("Sold 📚")[:2]) == "Sold \ufffd"


@pytest.mark.parametrize(("lang", "share_left"), [("he", 0.5), ("ar", 0.5), ("zh-Hant", 0.75)])
def test_the_newer_encoding_narrows_the_gap_and_does_not_close_it(lang, share_left):
    english = tokens.count(REPORT["en"], NEW)
    assert english == tokens.count(REPORT["en"], OLD)
    assert english < tokens.count(REPORT[lang], NEW) < share_left * tokens.count(REPORT[lang], OLD)


@pytest.mark.parametrize("lang", ["he", "ar"])
def test_code_waters_a_premium_down(lang):
    def premium(sample):
        versions = parallel_texts()[sample]
        return tokens.count(versions[lang], OLD) / tokens.count(versions["en"], OLD)

    assert premium("mixed") < premium("request")
