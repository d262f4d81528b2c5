from statistics import fmean

import pytest

from ctxlab import sim

FACTS = (
    sim.Fact("goal", "goal"),
    sim.Fact("tabs", "rule", cues=(("tabs",),)),
    sim.Fact("cents", "decision", reason_tokens=20, cues=(("cents",),), reason_cues=(("rounding",),)),
)
SAY = sim.Prompt(facts=("goal", "tabs", "cents"))
FORGETFUL = sim.Assumptions(summary_budget=0, dilution=0)


def play(events, project=None, **options):
    return sim.play(sim.Scenario(tuple(events), FACTS, project or sim.Project()), **options)


def reloaded(session, kind):
    return {item.name: item.tokens for item in session.timeline.compactions[-1].reloaded if item.kind == kind}


@pytest.mark.parametrize(("profile", "threshold"), [("200k", 167_000), ("1m", 967_000)])
def test_automatic_compaction_starts_exactly_at_the_threshold(profile, threshold):
    room = threshold - sim.Session(profile=profile).window.used
    below, at = (sim.run([sim.Prompt(tokens), sim.Reply()], profile=profile) for tokens in (room - 1, room))
    assert below.compactions == []
    assert [(c.trigger, c.before) for c in at.compactions] == [("auto", threshold)]


@pytest.mark.parametrize("seed", range(8))
def test_a_long_session_lands_where_real_ones_do(seed):
    first = sim.run(sim.long_session(seed=seed)).compactions[0]
    assert 0.19 <= first.after / first.before <= 0.32


def test_routine_work_grows_about_as_fast_as_real_work():
    timeline = sim.run(sim.long_session(700), profile="1m")
    assert (timeline.peak - timeline.steps[0].used) / timeline.requests == pytest.approx(1092, rel=0.2)


def test_five_files_return_latest_modified_first_and_a_large_one_as_a_path():
    sizes = {"a": 900, "b": 5001, "c": 5000, "d": 100, "e": 100, "f": 100, "g": 100}
    reads = [sim.Read(path, tokens) for path, tokens in sizes.items()]
    session = play([*reads, sim.Edit("c"), sim.Edit("b"), sim.Edit("a"), sim.Compact()])
    assert list(reloaded(session, "file").items()) == [("a", 900), ("c", 5000), ("g", 100), ("f", 100)]
    assert list(reloaded(session, "path")) == ["b"]
    assert set(reloaded(session, "dropped_file")) == {"d", "e"}
    assert "b" not in session.window.copies


def test_skills_return_cut_short_and_the_oldest_go_first():
    skills = tuple(sim.Skill(f"s{n}", 8000) for n in range(6))
    session = play([*(sim.UseSkill(skill.name) for skill in skills), sim.Compact()], sim.Project(skills=skills))
    assert reloaded(session, "skill") == {f"/s{n}": 5000 for n in range(1, 6)}
    assert list(reloaded(session, "dropped_skill")) == ["/s0"]


def test_a_path_rule_is_summarised_away_until_a_matching_file_is_touched():
    project = sim.Project(files=(sim.File("rules/api.md", 300, ("tabs",), applies_to="api/*"),))
    session = play([sim.Read("api/a.py", 100), sim.Compact()], project, assumptions=FORGETFUL)
    assert "tabs" not in session.window.held
    sim.apply(session, sim.Read("web/b.py", 100))
    assert "tabs" not in session.window.held
    sim.apply(session, sim.Edit("api/a.py"))
    assert "tabs" in session.window.held


def test_instructions_hooks_and_background_commands_return():
    events = [SAY, sim.Run("make serve", background=True), sim.Remember(("tabs",)), sim.Compact()]
    session = play(events, sim.Project(compact_hook=200), assumptions=FORGETFUL)
    assert dict(session.timeline.compactions[0].fates) == {"goal": "lost", "tabs": "reloaded", "cents": "lost"}
    assert reloaded(session, "hook") == {"SessionStart": 200}
    assert list(reloaded(session, "background")) == ["make serve"]


def test_an_edit_to_the_instructions_waits_for_a_reload():
    session = play([sim.Remember(("tabs",)), sim.Reply()])
    assert "tabs" not in session.window.held
    sim.apply(session, sim.Clear())
    assert "tabs" in session.window.held


def test_a_progress_file_is_read_again_after_compaction():
    events = [SAY, sim.Remember(("cents",), "PROGRESS.md"), sim.Compact(), sim.Reply(needs=("cents.why",))]
    assert play(events, assumptions=FORGETFUL).timeline.mistakes == []


def test_recent_messages_can_be_kept_word_for_word():
    assumptions = sim.Assumptions(summary_budget=0, recent_tokens=1000)
    events = [sim.Prompt(facts=("goal",)), sim.Read("a", 9000), sim.Prompt(facts=("tabs",)), sim.Compact()]
    assert play(events, assumptions=assumptions).window.held == {"tabs"}


def survival(part, *compactions, project=None):
    return fmean(part in play([SAY, *compactions], project, seed=seed).window.held for seed in range(200))


def test_a_focus_helps_and_repeating_hurts():
    once = survival("tabs", sim.Compact())
    assert survival("tabs", *[sim.Compact()] * 4) < once - 0.2
    assert survival("tabs", sim.Compact("Keep the rule about tabs")) > once + 0.2
    assert survival("tabs", sim.Compact(), project=sim.Project(compact_instructions="Keep the tabs rule")) > once + 0.2


def test_a_tight_budget_keeps_what_the_focus_names():
    tight = sim.Assumptions(summary_loss=0, summary_budget=20)
    assert play([SAY, sim.Compact()], assumptions=tight).window.held == {"goal"}
    assert play([SAY, sim.Compact(keep=("tabs",))], assumptions=tight).window.held == {"tabs"}


def test_a_decision_without_its_reason_is_blurred():
    session = play([SAY, sim.Compact(summary="We decided to store all of the prices in cents.", tokens=12)])
    assert dict(session.timeline.compactions[0].fates)["cents"] == "blurred"


def test_the_third_immediate_refill_stops_the_agent_until_it_is_cleared():
    session = play([sim.Read("huge.log", 900_000), sim.Reply()])
    timeline = session.timeline
    assert (timeline.stopped, len(timeline.compactions), timeline.steps[-1].kind) == ("thrashing", 3, "stop")
    sim.apply(session, sim.Clear())
    sim.apply(session, sim.Reply())
    assert (timeline.stopped, timeline.steps[-1].kind) == ("", "reply")


def test_slow_refills_never_stop_it():
    timeline = sim.run(sim.long_session(1000))
    assert len(timeline.compactions) > 4
    assert timeline.stopped == ""


def test_without_automatic_compaction_the_window_overflows():
    assert sim.run(sim.long_session(300), project=_manual_only(sim.long_session(300))).stopped == "overflow"


def _manual_only(scenario):
    return sim.Project(files=scenario.project.files, auto_compact=False)


def test_clearing_old_output_keeps_the_dialogue_and_the_latest_results():
    runs = [sim.Run("make", 4000, facts=facts) for facts in (("cents",), (), ("tabs",))]
    session = play([sim.Prompt(facts=("goal",)), *runs, sim.ClearOutput(keep=1)])
    assert session.window.held == {"goal", "tabs"}
    assert 4000 < session.timeline.steps[-1].breakdown["output"] < 4100


def test_clearing_output_first_can_spare_a_summary():
    events = [sim.Run("make", 10_000)] * 16
    assert play(events).timeline.compactions
    assert not play(events, sim.Project(clear_output_first=True)).timeline.compactions


def test_a_large_idle_session_is_compacted_before_its_cache_expires():
    events = [sim.Read("big", 250_000), sim.Reply(), sim.Idle(90)]
    timeline = play(events, sim.Project(idle_compaction=True), profile="1m", cache="long").timeline
    (compaction,) = timeline.compactions
    assert compaction.trigger == "idle"
    assert timeline.steps[compaction.step].request.cache_read > 250_000


def test_events_applied_one_by_one_are_not_taken_for_immediate_refills():
    events = [sim.Read(f"f{n}", 10_000) for n in range(80)]
    session = sim.Session()
    for event in events:
        sim.apply(session, event)
    assert len(session.timeline.compactions) > 3
    assert session.timeline == sim.run(events)


def test_the_oldest_skill_and_file_still_go_first_at_the_second_compaction():
    project = sim.Project(skills=tuple(sim.Skill(f"s{n}", 8000) for n in range(6)))
    uses = [[sim.UseSkill(f"s{n}"), sim.Read(f"f{n}", 100)] for n in range(6)]
    session = play([*(event for use in uses[:5] for event in use), sim.Compact(), *uses[5], sim.Compact()], project)
    assert (list(reloaded(session, "dropped_skill")), list(reloaded(session, "dropped_file"))) == (["/s0"], ["f0"])


def test_a_subagent_that_compacts_keeps_its_own_start_up_load():
    reads = [sim.Read(f"f{n}", 20_000) for n in range(10)]

    def requests(instructions):
        steps = play([sim.Delegate("x", reads, agent="explore")], sim.Project(instructions)).timeline.steps
        return [(step.kind, step.request.context) for step in steps if step.subagent and step.request]

    assert "compact" in dict(requests(0))
    assert requests(30_000) == requests(0)


def test_work_that_a_stop_skipped_does_not_make_a_plan_cheap():
    work = [sim.Read(f"f{n}", 20_000) for n in range(12)]
    events = (sim.Prompt(), sim.Decision(), sim.Prompt(), *work, sim.Decision(), sim.Reply())
    scenario = sim.Scenario(events, project=sim.Project(auto_compact=False))
    assert sim.mean_cost(sim.always("clear"), [scenario], seeds=1) == float("inf")
    assert sim.mean_cost(sim.always("clear"), [scenario], seeds=1, profile="1m") < 10
