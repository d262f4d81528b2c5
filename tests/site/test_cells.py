"""Running cells as the browser does, here under CPython."""

import json

import pytest

from ctxlab.publishing import browser, cells
from ctxlab.publishing.prelude import prelude


def run(code, *earlier, lang="en"):
    request = {"method": "run", "lang": lang, "earlier": earlier, "code": code}
    return json.loads(browser.answer(json.dumps(request)))["outputs"]


def test_prints_widgets_and_the_last_value_come_in_order():
    outputs = run("print('a')\nctxlab.show('evidence')\n{'b': 1, 'a': 2}", "import ctxlab", lang="he")
    assert [output["kind"] for output in outputs] == ["text", "panel", "text"]
    assert (outputs[0]["text"], outputs[1]["frame"]["lang"], outputs[2]["text"]) == ("a\n", "he", "{'b': 1, 'a': 2}\n")


@pytest.mark.parametrize(
    ("earlier", "code", "shown"),
    [
        (["x = 1", "y = x + 1", "x = 10"], "x + y", "12"),
        (["sizes = []", "sizes.append(4)", "print('unseen')"], "sizes", "[4]"),
        (["def f():\n    return rate", "rate = 3"], "f()", "3"),
        (["rate = 3", "def f():\n    return rate"], "f()", "3"),
        (["sizes = []", "def add():\n    sizes.append(1)", "add()"], "sizes", "[1]"),
        (["sizes = []", "alias = sizes", "alias.append(2)"], "sizes", "[2]"),
        (["for n in range(3):\n    pass"], "n", "2"),
        (["import random", "random.seed(1)"], "random.randrange(100)", "17"),
        (["import ctxlab\nwhile True:\n    pass"], "ctxlab.__name__", "'ctxlab'"),
        (["x = 1"], "x = x + 1\nx", "2"),
        (["x = 1"], "x += 1\nx", "2"),
        (["x = 1"], "if False:\n    x = 2\nx", "1"),
        (["x = [3]"], "[x for x in x]", "[3]"),
        (["def f():\n    global x\n    x = 4", "f()"], "x", "4"),
        (["def broken(:", "x = 5"], "x", "5"),
    ],
)
def test_a_cell_sees_what_running_from_the_top_would_give(earlier, code, shown):
    assert run(code, *earlier) == [{"kind": "text", "text": f"{shown}\n"}]


def test_an_unrelated_cell_is_not_run():
    earlier = ["import ctxlab", "sim = ctxlab.sim\nfor n in range(9):\n    slow = sim.run(n)", "size = 2"]
    code = "slow = [sim.run(n) for n in range(size)]\nslow"
    assert prelude(earlier, code) == ["import ctxlab", "sim = ctxlab.sim", "size = 2"]


def test_an_error_names_the_readers_lines_and_the_earlier_cell_behind_it():
    earlier, own = run("a = 1\nprint(rate)", "rate = 1 / 0")
    assert "earlier cell" in earlier["text"] and "ZeroDivisionError" in earlier["text"]
    assert own["text"] == "Line 2: `print(rate)`\n`NameError: name 'rate' is not defined`"


@pytest.mark.parametrize("code", ["raise SystemExit", "def f(:", "x = 1\0", "f = lambda: f()\nf()", "%time 1"])
def test_no_mistake_ends_the_interpreter(code):
    assert cells.failed(run(code))


@pytest.mark.parametrize(
    ("code", "advice"), [("input()", "as arguments"), ("x = “a”", "English keyboard"), ("x = 1\u200f", "red dot")]
)
def test_a_beginners_mistake_gets_advice(code, advice):
    assert advice in run(code)[-1]["text"]


def test_output_is_cut_at_the_limit():
    (output,) = run("for n in range(100_000): print(n)")
    assert len(output["text"]) == cells.MAX_PRINTED + 2 and output["text"].endswith("…")
