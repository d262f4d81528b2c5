"""What lesson 4 says about the simulator and the studies."""

import runpy
from collections import Counter
from unittest.mock import patch

import pytest
from support.course import ROOT

import ctxlab
from ctxlab import sim
from ctxlab.panels.evidence import study

LESSON = ROOT / "course/lessons/04-forgetting"


@pytest.fixture(scope="module")
def cells():
    with patch.object(ctxlab, "show"):
        return runpy.run_path(str(LESSON / "lesson.py"), {"ctxlab": ctxlab})


def test_the_morning_ends_on_an_ignored_rule_with_nothing_compacted(cells):
    assert [(m.turn, m.fact, m.cause, m.cause_turn) for m in cells["timeline"].mistakes] == [
        (2, "fees.py", "stale", 1),
        (3, "isbn", "absent", 3),
        (4, "cents", "ignored", 4),
    ]
    assert not cells["timeline"].compactions


@pytest.mark.parametrize("heeded", ["low", "high"])
@pytest.mark.parametrize("dilution", ["low", "default", "high"])
def test_a_smaller_window_cures_only_the_ignored_rule(cells, heeded, dilution):
    assumptions = sim.Assumptions(
        notice_heeded=getattr(sim.ASSUMED["notice_heeded"], heeded), dilution=getattr(sim.ASSUMED["dilution"], dilution)
    )

    def causes(scenario):
        runs = (sim.run(scenario, seed=seed, assumptions=assumptions, record=False) for seed in range(100))
        return Counter(mistake.cause for run in runs for mistake in run.mistakes)

    long, short = causes(cells["morning"](20)), causes(cells["morning"](0))
    assert long["absent"] == short["absent"] == 100
    assert long["stale"] == short["stale"] > 0
    assert short["ignored"] < long["ignored"] if assumptions.dilution else long["ignored"] == 0


def test_the_position_study_stops_below_a_fresh_session():
    assert max(study("liu2023_position").distinct("mean_prompt_tokens")) < sim.Session().window.used


def test_the_visible_cases_that_debriefs_credit_are_the_studies_rows():
    liu, needle = study("liu2023_position"), study("chroma_niah_gpt41")
    dips = runpy.run_path(str(LESSON / "exercises/middle_dip.py"))["CASES"]
    for (scores,), model in zip(dips, ("GPT-3.5-Turbo (16K)", "Claude-1.3", "LongChat-13B (16K)"), strict=False):
        assert scores == [round(row["accuracy_pct"]) for row in liu.where(model=model, n_documents=20)]
    history, needles, *_ = runpy.run_path(str(LESSON / "exercises/clear_winner.py"))["CASES"]
    assert list(history) == [(row["n_correct"], row["n_questions"]) for row in study("chroma_longmemeval_gpt41").rows]
    trials = [[row["correct"] for row in needle.where(approx_input_tokens=size)] for size in (50_000, 100_000)]
    assert list(needles) == [(sum(found), len(found)) for found in trials]
