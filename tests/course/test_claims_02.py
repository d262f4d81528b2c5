"""What lesson 2 says about its sessions is what the simulator does, in every language and over the assumed ranges."""

from dataclasses import replace
from itertools import pairwise

import pytest

from ctxlab import sim
from ctxlab.i18n import LANGUAGES
from ctxlab.panels.window import simulate

RATES, LOG = "shipping/rates.py", "logs/worker.log"


def ends(name):
    return [sim.Assumptions(**{name: value}) for value in (sim.ASSUMED[name].low, sim.ASSUMED[name].high)]


def went_stale(scenario, **options):
    return any(mistake.cause == "stale" for mistake in sim.run(scenario, **options).mistakes)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("profile", sim.PROFILES)
def test_the_banner_uses_a_stale_copy_in_a_window_of_either_size(lang, profile):
    first = sim.run(sim.scenario("hand-edit", lang), profile=profile).mistakes[0]
    assert (first.fact, first.cause) == (RATES, "stale")


@pytest.mark.parametrize("assumptions", ends("notice_heeded"))
def test_the_notice_cannot_be_counted_on_and_a_mention_can(assumptions):
    story = sim.scenario("hand-edit")
    after = [event.kind for event in story.events].index("hand_edit") + 1
    mentioned = replace(story, events=(*story.events[:after], sim.Mention(RATES), *story.events[after:]))
    assert any(went_stale(story, assumptions=assumptions, seed=seed) for seed in range(30))
    assert not any(went_stale(mentioned, assumptions=assumptions, seed=seed) for seed in range(30))


def test_a_fresh_copy_is_added_to_the_old_one():
    steps = sim.run([sim.Read(RATES, tokens=1300), sim.HandEdit(RATES), sim.Mention(RATES)]).steps
    assert steps[-1].breakdown["files"] == 2600


def test_the_empty_session_answers_the_three_questions():
    steps = simulate(scenario="empty", events=[{"do": "read"}, {"do": "folder"}, {"do": "clear"}]).steps
    growth = {now.kind: now.used - before.used for before, now in pairwise(steps)}
    assert steps[0].breakdown["tools"] > steps[0].used / 2
    assert steps[0].breakdown.items() <= steps[-2].breakdown.items()
    assert growth["mention"] < growth["read"]
    assert steps[-1].used == steps[0].used


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_agent_finds_the_files_and_they_outgrow_the_dialogue(lang):
    story = sim.scenario("auth-bug", lang)
    assert ".py" not in story.events[0].text
    for assumptions in ends("thinking_tokens"):
        steps = sim.run(story, assumptions=assumptions).steps
        assert [step.kind for step in steps[:7] if step.request][:2] == ["run", "read"]
        fixed = next(step for step in steps if step.kind == "decision").breakdown
        assert fixed["files"] + fixed["output"] > fixed["dialogue"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("assumptions", ends("thinking_tokens"))
def test_the_log_gets_past_the_cap_triples_the_window_and_stays(lang, assumptions):
    steps = sim.run(sim.scenario("giant-log", lang), assumptions=assumptions).steps
    read = next(step for step in steps if step.label == LOG)
    prompt, cat, *rest = (step for step in steps if step.turn == read.turn)
    assert (cat.label, cat.note, read.note) == (f"cat {LOG}", "capped", "page")
    assert rest[-1].used > 3 * prompt.used
    repair = [step for step in steps if step.turn == read.turn + 1][:5]
    assert repair
    assert all(step.breakdown["files"] > read.full_tokens for step in repair)
