"""What a student is told, on the sample course."""

import ast
import re
import sys
from collections import Counter
from fractions import Fraction
from unittest.mock import ANY

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.course import sample_course

import ctxlab
from ctxlab import host
from ctxlab.authoring.build import using_content
from ctxlab.authoring.literals import literal
from ctxlab.checks import NotPassed, mentions
from ctxlab.checks.compare import same
from ctxlab.content import quiz, sample
from ctxlab.errors import CourseError, InputError

SECRET = [{"args": ([700001, 700002], 1), "expected": [700002], "wrong": {"oldest": (None, [700001])}}]


class Screen:
    def html(self, markup, text, metadata=None):
        self.markup, self.text, self.record = markup, text, (metadata or {}).get("ctxlab")


@pytest.fixture(scope="module", autouse=True)
def course(tmp_path_factory):
    with using_content(sample_course(tmp_path_factory.mktemp("course"))):
        yield


@pytest.fixture(autouse=True)
def screen():
    screen = Screen()
    previous = host.install(screen)
    yield screen
    host.install(previous)


def fails(name, answer):
    with pytest.raises(NotPassed):
        ctxlab.check(f"90-sample/{name}", answer)


def grade(name, answer, cases):
    return eval(
        "ctxlab.grade(key, cases)", {"ctxlab": ctxlab, "key": f"90-sample/{name}", "cases": cases, name: answer}
    )


def raising(error):
    def answer(*args):
        raise error

    return answer


def test_a_pass_shows_the_debrief(screen):
    ctxlab.check("90-sample/newest", lambda sizes, keep: tuple(sizes[::-1][:keep][::-1]))
    assert "Old output goes <strong>first</strong>." in screen.markup
    assert screen.record == {
        "exercise": "90-sample/newest",
        "stage": "visible",
        "passed": True,
        "score": 1,
        "misconception": None,
        "problem": None,
        "error": "",
    }


def test_a_failure_shows_input_expected_actual_and_the_misconception(screen):
    fails("newest", lambda sizes, keep: sizes[len(sizes) * (keep < 0) - keep :])
    assert screen.record["misconception"] == "minus_zero"
    assert "is the whole list" in screen.text
    assert "sizes = [5, 6]\n    keep = 0\nExpected\n    []\nYour result\n    [5, 6]" in screen.text


def test_a_chance_match_on_one_case_names_no_misconception(screen):
    fails("newest", lambda sizes, keep: [5, 6])
    assert screen.record["misconception"] is None


@pytest.mark.parametrize("lang", ["he", "ar", "zh-Hant", "zh-Hans"])
def test_no_english_is_left_outside_code(screen, lang):
    ctxlab.use(lang)
    fails("newest", lambda sizes, keep: None)
    prose = re.sub(r"<(pre|code).*?</\1>|<.*?>", "", screen.markup, flags=re.DOTALL)
    assert not re.search("[A-Za-z]", prose)
    assert ('dir="rtl"' in screen.markup) == (lang in ("he", "ar"))


@pytest.mark.parametrize(
    ("answer", "problem", "words"),
    [
        (raising(NotImplementedError()), "unfinished", "waiting for your code"),
        (raising(KeyError("role")), "error", "KeyError: 'role'"),
        (raising(SystemExit(0)), "error", "SystemExit"),
        (raising(KeyboardInterrupt()), "interrupted", "loop"),
        (lambda sizes, keep: [sizes.pop() for _ in sizes[:keep]][::-1], "mutation", "changed its input"),
        (lambda sizes, keep: None, "wrong", "`return` missing"),
        (lambda sizes, keep: ANY, "wrong", "not there yet"),
        (lambda sizes: sizes, "error", "TypeError"),
        ([6, 7], "undefined", "not defined yet"),
    ],
)
def test_each_problem_has_its_own_words(screen, answer, problem, words):
    fails("newest", answer)
    assert screen.record["problem"] == problem
    assert words in screen.text


def test_an_exercise_within_a_lesson_never_stops_the_notebook(screen):
    ctxlab.check("90-sample/free_space")
    assert screen.record["problem"] == "undefined"


def test_a_students_text_stays_text_and_short(screen):
    fails("quiet", lambda log: "<script>\x1b[2J\n\ud800" + "x" * 100_000)
    assert "<script>" not in screen.markup
    assert "\x1b" not in screen.text
    assert len(screen.markup.encode()) < 10_000


def test_a_judge_fills_its_message_and_never_meets_the_wrong_type(screen):
    fails("quiet", lambda log: "")
    assert "You dropped `FAILED b`." in screen.text
    fails("quiet", lambda log: ["FAILED b"])
    assert screen.record["problem"] == "shape"
    assert "Expected\n    str" in screen.text


def test_a_warning_does_not_reach_stderr(capsys):
    ctxlab.check("90-sample/free_space", lambda window, sizes: print("careful", file=sys.stderr))
    assert capsys.readouterr() == ("careful\n" * 3, "")


@pytest.mark.parametrize("text", ["For MOBILE.", "the app on a phone", "בשביל הַמּוֹבַּיְיל", "لتطبيق الجـوّال", "因為手机"])
def test_a_text_is_judged_alike_in_any_language(screen, text):
    ctxlab.check("90-sample/focus", text)
    assert screen.record["passed"]


@pytest.mark.parametrize(
    ("text", "found"),
    [("a phone", "no_reason"), ("mobile " * 50, "everything"), (" \n", "unfinished"), (["mobile"], "shape")],
)
def test_a_text_can_fail(screen, text, found):
    fails("focus", text)
    assert found in (screen.record["misconception"], screen.record["problem"])


def test_a_choice_is_not_given_away_before_hand_in(screen):
    ctxlab.check("90-sample/resent", "a")
    shown = screen.markup, screen.record
    ctxlab.check("90-sample/resent", "b")
    assert (screen.markup, screen.record) == shown
    fails("resent", "ab")
    assert grade("resent", " Ｂ) ", [{"expected": "b"}]) == 1


def test_partial_credit_is_a_share_of_the_points(screen):
    cases = [{"args": ([10, 40, 70, 90],), "expected": 1.0}]
    assert grade("threshold", lambda size: size > 80, cases) == 2
    assert "50%" in screen.text
    with pytest.raises(NotPassed):
        grade("threshold", lambda size: size < 60, cases)


@pytest.mark.parametrize(
    "answer", [lambda sizes, keep: sizes[:keep], lambda sizes, keep: print(sizes), lambda sizes, keep: {}[sizes[0]]]
)
def test_a_hidden_failure_shows_no_value(screen, capsys, answer):
    with pytest.raises(NotPassed) as caught:
        grade("newest", answer, SECRET)
    assert caught.value.__context__ is None
    assert "7000" not in repr([vars(screen), capsys.readouterr(), caught.value._render_traceback_()])


def test_a_hidden_failure_names_the_misconception_without_its_values(screen):
    with pytest.raises(NotPassed):
        grade("quiet", lambda log: "", [{"args": ("FAILED 700001",), "facts": {"failures": ["FAILED 700001"]}}])
    assert "You dropped `…`." in screen.text
    assert screen.record["misconception"] == "drops_failure"


def test_hints_come_one_at_a_time(screen):
    ctxlab.hint("90-sample/quiet")
    assert "smallest case" in screen.text
    assert "FAILED" not in screen.text
    for _ in range(2):
        ctxlab.hint("90-sample/quiet")
        assert "Hint 2 of 2" in screen.text
    with pytest.raises(InputError, match="from 1"):
        ctxlab.hint("90-sample/quiet", 0)


@pytest.mark.parametrize("key", ["90-sample/nothing", "newest", "../x/newest", None, []])
@pytest.mark.parametrize("call", [ctxlab.check, ctxlab.hint, sample, quiz])
def test_an_unknown_key_is_refused(call, key):
    with pytest.raises(InputError, match="spelling"):
        call(key)


def test_samples_and_quizzes_follow_the_language():
    ctxlab.use("zh-Hans")
    assert sample("90-sample/request").endswith("错误。")
    assert quiz("90-sample/first_guess", "en")["options"][1] == {
        "text": "A summary",
        "correct": True,
        "why": "The rest is dropped.",
    }
    with pytest.raises(CourseError, match=r"cues\.typo"):
        mentions("anything", "90-sample/typo")


@pytest.mark.parametrize(
    ("expected", "actual", "verdict"),
    [
        (0.3, 0.1 + 0.2, True),
        (0.5, Fraction(1, 2), True),
        (2, 2.0, True),
        ({"a": [1, 2]}, {"a": (1, 2)}, True),
        ({"a": 1}, Counter("a"), True),
        (10**12, 10**12 + 1, False),
        (0.5526, 0.5527, False),
        (1.0, 10**400, False),
        (1.0, float("nan"), False),
        (1, True, False),
        ("1", 1, False),
        (["a"], "a", False),
        ("a", ANY, False),
        ({"a": 1}, {"a": 1, "b": 0}, False),
    ],
)
def test_comparison(expected, actual, verdict):
    assert same(expected, actual) is verdict


leaves = st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text() | st.sets(st.text())


@given(st.recursive(leaves, lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(st.text(), inner)))
def test_a_value_equals_its_literal(value):
    assert same(ast.literal_eval(literal(value)), value)
