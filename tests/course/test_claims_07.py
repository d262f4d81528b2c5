"""What lesson 7 says about the audit and the levers is what they show, and its filter works on real pytest."""

import json
import linecache
import subprocess
import sys
from pathlib import Path

import pytest
from support.course import ROOT

from ctxlab import logs, sim
from ctxlab.panels.budget import INPUTS, levers, measure

ALL = list(levers.LEVERS)
SIZES = ("topic_tokens", "skill_tokens", "mcp_tokens", "test_tokens", "research_tokens", "search_files")


def day(*chosen, **sizes):
    return measure(mcp="deferred", levers=list(chosen), **sizes)


def test_a_fifth_is_gone_at_the_start():
    assert day().startup / sim.profile().window == pytest.approx(0.2, abs=0.01)


def test_the_two_imports_load_at_the_start_and_vanish_as_documents():
    bloated, lean = ({item.name: item.when for item in logs.sample_audit(name).items} for name in ("bloated", "lean"))
    assert {name: bloated[name] for name in bloated.keys() - lean.keys()} == {
        "docs/api.md": "start",
        "docs/database.md": "start",
    }
    assert all("docs/" in line for line in logs.sample_project("lean")["CLAUDE.md"].splitlines()[-2:])


@pytest.mark.parametrize("sizes", [{name: end} for name in SIZES for end in (INPUTS[name].low, INPUTS[name].high)])
def test_the_bill_falls_less_than_the_tokens(sizes):
    before, after = day(**sizes), day(*ALL, **sizes)
    assert after.cost / before.cost > max(0.5, after.per_request / before.per_request)


def test_on_this_day_the_leanest_is_not_the_cheapest():
    assert day(*ALL).per_request < day().per_request / 2
    assert day("skills", "quiet", "specific").cost < day(*ALL).cost
    assert day("instructions").cost == pytest.approx(day().cost, rel=0.02)
    assert min(day("subagents").mistakes, day("sessions").mistakes) > day().mistakes


def test_the_sandbox_questions_have_answers():
    assert day("quiet").cost < day().cost
    assert day("quiet", test_tokens=500).cost > day(test_tokens=500).cost
    assert day("subagents").cost > day().cost
    assert day("subagents", research_tokens=60_000).cost < day(research_tokens=60_000).cost


def test_the_printed_filter_keeps_a_real_failure_and_its_exit_code(tmp_path, capsys, monkeypatch):
    master = json.loads((ROOT / "solutions/07-lean-window/07-lean-window.ipynb").read_text("utf-8"))
    cells, names = {cell["id"]: "".join(cell["source"]) for cell in master["cells"]}, {}
    for cell in ("quiet_log-given", "quiet_log", next(key for key in cells if "def print_filter" in cells[key])):
        # A kernel keeps each cell's source in the same way.
        monkeypatch.setitem(linecache.cache, f"<{cell}>", (0, None, cells[cell].splitlines(True), f"<{cell}>"))
        exec(compile(cells[cell], f"<{cell}>", "exec"), names)
    names["print_filter"]()
    (tmp_path / "quiet_tests.py").write_text(capsys.readouterr().out, "utf-8")
    (tmp_path / "test_shop.py").write_text("def test_fine(): pass\ndef test_fee():\n    assert 450 == 500\n")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("TMPDIR", str(tmp_path))

    run = subprocess.run([sys.executable, "quiet_tests.py", "-v"], cwd=tmp_path, capture_output=True, text=True)

    error, place, name, totals, saved = run.stdout.splitlines()
    assert run.returncode == 1
    assert error.endswith("assert 450 == 500")
    assert place == "test_shop.py:3: AssertionError"
    assert name.startswith("FAILED test_shop.py::test_fee")
    assert "1 failed, 1 passed" in totals
    assert "test_fine PASSED" in Path(saved.removeprefix("Full log: ")).read_text("utf-8")
