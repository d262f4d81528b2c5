import pytest

from ctxlab import sim

FACTS = (sim.Fact("rule", "rule"), sim.Fact("cause", "finding"))
CERTAIN = {"dilution": 0, "notice_heeded": 0}


def play(events, project=None, **assumed):
    scenario = sim.Scenario(tuple(events), FACTS, project or sim.Project())
    return sim.play(scenario, assumptions=sim.Assumptions(**{**CERTAIN, **assumed}))


def last(events, project=None):
    return play(events, project).timeline.steps[-1]


def test_mcp_servers_load_names_or_definitions():
    server = sim.McpServer("db", tools=30, tokens=21_000)
    size = {
        mode: last([], sim.Project(servers=(server,), mcp=mode)).breakdown.get("mcp", 0)
        for mode in ("deferred", "preloaded", "auto", "off")
    }
    assert size == {"deferred": server.name_tokens, "preloaded": 21_000, "auto": server.name_tokens, "off": 0}
    roomy = sim.Session(sim.Project(servers=(server,), mcp="auto"), profile="1m")
    assert roomy.timeline.steps[0].breakdown["mcp"] == 21_000


@pytest.mark.parametrize(("leave", "go_back"), [(sim.Prompt(), sim.Rewind()), (sim.Clear(), sim.Resume())])
def test_going_back_does_not_disconnect_a_preloaded_server(leave, go_back):
    events = [sim.Prompt(), sim.Reply(), leave, sim.ConnectMcp("db", tokens=9000), go_back, sim.Reply()]
    step = last(events, sim.Project(mcp="preloaded"))
    assert (step.breakdown["mcp"], step.request.cache_read) == (9000, 0)


def test_a_deferred_tool_is_fetched_once():
    steps = play([sim.CallMcp("db"), sim.CallMcp("db")], sim.Project(servers=(sim.McpServer("db"),))).timeline.steps
    assert [step.kind for step in steps] == ["startup", "tool_search", "mcp", "mcp"]


def test_a_skill_costs_its_description_until_it_is_used():
    project = sim.Project(skills=(sim.Skill("deploy", 3000, 50),))
    assert last([], project).breakdown["skills"] == 50
    assert last([sim.UseSkill("deploy")], project).breakdown["skills"] == 3050


def test_the_skill_list_and_auto_memory_are_capped():
    project = sim.Project(0, 50_000, skills=tuple(sim.Skill(str(n)) for n in range(100)))
    assert last([], project).breakdown["skills"] == 2000
    assert last([], project).breakdown["memory"] == sim.profile().tokens_in(25_000)


@pytest.mark.parametrize(
    ("event", "characters"),
    [
        (sim.Run("cat log", 500_000), 2000),
        (sim.Run("pytest", 500_000, failed=True), 10_000),
        (sim.Hook("lint", 9000), 2000),
        (sim.Delegate("look", report=50_000), 32_000),
    ],
)
def test_output_is_capped(event, characters):
    step = last([event])
    assert (step.note, step.breakdown["output"]) == ("capped", sim.profile().tokens_in(characters))


def test_a_long_file_is_read_in_pages_and_a_folder_is_only_listed():
    session = play([sim.Read("src/big.py", 60_000), sim.Clear(), sim.Mention("src/")])
    assert session.timeline.requests == 3
    assert session.timeline.steps[3].breakdown["files"] == 60_000
    assert session.timeline.steps[-1].breakdown["files"] < 100


def test_a_subagent_is_billed_but_only_its_report_enters_the_window():
    reads = [sim.Read(f"f{n}", 8000) for n in range(8)]
    timeline = play([sim.Delegate("survey", reads)]).timeline
    assert timeline.peak - timeline.steps[0].used < 2000
    assert timeline.requests == 10
    assert max(step.request.context for step in timeline.steps if step.subagent and step.request) > 64_000


def test_a_fork_inherits_the_history_and_explore_skips_the_instructions():
    def first_request(agent):
        steps = play([sim.Read("a", 20_000), sim.Delegate("x", [sim.Reply()], agent=agent)]).timeline.steps
        return next(step.request for step in steps if step.subagent)

    assert first_request("fork").cache_read > 40_000
    assert first_request("general").context - first_request("explore").context == 2100 + 680


def test_resume_brings_back_a_cleared_conversation():
    session = play([sim.Prompt(facts=("rule",)), sim.Read("a", 5000), sim.Clear("auth"), sim.Prompt(), sim.Reply()])
    before = session.timeline.steps[2].parts
    sim.apply(session, sim.Resume("auth"))
    assert (session.timeline.steps[-1].parts, session.window.held) == (before, {"rule"})


def test_rewinding_code_undoes_the_agents_edits_but_not_yours():
    events = [sim.Read("a", 100), sim.Read("b", 100), sim.Prompt(), sim.Edit("a"), sim.Edit("new"), sim.HandEdit("b")]
    assert play([*events, sim.Rewind()]).disk["a"].version > 0
    disk = play([*events, sim.Rewind(code=True)]).disk
    assert (disk["a"].version, "new" in disk, disk["b"].version > 0) == (0, False, True)


def test_a_file_that_left_the_window_is_read_again_without_a_mistake():
    timeline = play([sim.Read("a", 900), sim.Clear(), sim.Edit("a")]).timeline
    assert [(step.kind, step.note) for step in timeline.steps[3:]] == [
        ("run", "reread"),
        ("read", "reread"),
        ("edit", ""),
    ]
    assert timeline.mistakes == []


TOLD = sim.Prompt(facts=("rule",))
FOUND = sim.Run("make", 500, facts=("cause",))


@pytest.mark.parametrize(
    ("events", "assumed", "traced"),
    [
        ([sim.Prompt()], {}, ("rule", "absent", "never_read", 2)),
        ([TOLD, sim.Clear()], {}, ("rule", "absent", "cleared", 1)),
        ([TOLD, sim.Compact()], {"summary_budget": 0}, ("rule", "absent", "summarised", 1)),
        ([TOLD, sim.Rewind()], {}, ("rule", "absent", "rewound", 1)),
        ([TOLD, sim.WriteNote(), sim.Clear()], {"note_budget": 0}, ("rule", "absent", "not_noted", 1)),
        ([TOLD, sim.Read("a", 120_000)], {"dilution": 1}, ("rule", "ignored", "diluted", 2)),
        ([TOLD, FOUND, sim.ClearOutput(0)], {}, ("cause", "absent", "masked", 1)),
        ([TOLD, sim.Run("cat log", 90_000, facts=("cause",))], {}, ("cause", "absent", "capped", 1)),
        ([TOLD, sim.Delegate("x", [FOUND])], {"report_loss": 1}, ("cause", "absent", "not_reported", 1)),
    ],
)
def test_a_mistake_is_traced_to_its_turn_and_repaired_once(events, assumed, traced):
    timeline = play([*events, sim.Prompt(), sim.Reply(needs=(traced[0],))], **assumed).timeline
    assert [(m.fact, m.cause, m.how, m.cause_turn) for m in timeline.mistakes] == [traced]
    assert timeline.steps[timeline.mistakes[0].step].kind == "mistake"
    assert timeline.rework_requests == 8


def test_a_brief_can_leave_a_rule_out():
    events = [TOLD, sim.Delegate("x", [sim.Reply(needs=("rule",))])]
    assert [m.how for m in play(events, report_loss=1).timeline.mistakes] == ["not_briefed"]
    assert play(events, report_loss=0).timeline.mistakes == []


def test_a_hand_edit_leaves_a_stale_copy():
    events = [sim.Prompt(), sim.Read("a", 900), sim.HandEdit("a"), sim.Prompt(), sim.Edit("a"), sim.Edit("a")]
    assert [(m.fact, m.cause, m.cause_turn) for m in play(events).timeline.mistakes] == [("a", "stale", 1)]
    assert play(events, notice_heeded=1).timeline.mistakes == []


def test_a_note_carries_facts_across_a_clear():
    events = [TOLD, sim.WriteNote(), sim.Clear(), sim.Reply(needs=("rule",))]
    assert play(events, note_loss=0).timeline.mistakes == []


def test_code_can_be_rewound_again_after_a_rewind_that_kept_the_conversation():
    only_code = {"conversation": False, "code": True}
    events = [sim.Prompt(), sim.Edit("a"), sim.Prompt(), sim.Rewind(2, **only_code), sim.Edit("b")]
    assert "b" in play(events).disk
    assert "b" not in play([*events, sim.Rewind(**only_code)]).disk


def test_a_resumed_conversation_is_back_on_its_own_task():
    events = [sim.Prompt(task="auth"), sim.Clear(), sim.Prompt(task="search"), sim.Resume()]
    seen = []
    sim.run([*events, sim.Decision(), sim.Prompt(task="auth")], lambda one: seen.append(one.same_task) or "continue")
    assert seen == [True]
