"""What lesson 9 says of its traces, and how its tournament marks."""

import ast
import json

import pytest
from support.course import ROOT, master_path

from ctxlab import logs, sim
from ctxlab.authoring.answers import evaluate, load_answers
from ctxlab.authoring.loader import load_lesson
from ctxlab.checks import report
from ctxlab.checks.judging import judge
from ctxlab.checks.spec import Case, load_spec
from ctxlab.content import entry
from ctxlab.i18n import LANGUAGES, translator
from ctxlab.logs import what_if
from ctxlab.logs.makeup import makeup

KEY = "09-your-session/tournament_policy"


@pytest.fixture(scope="module")
def spec():
    return load_spec(KEY)


@pytest.fixture(scope="module")
def lesson():
    return load_lesson(ROOT, "09-your-session")


@pytest.fixture(scope="module")
def reference(lesson):
    return changed_reference(lesson, "", "")


def changed_reference(lesson, old, new):
    exercise = lesson.exercises["tournament_policy"]
    source = load_answers(lesson, exercise).reference
    assert old in source
    return evaluate(exercise, source.replace(old, new))


@pytest.fixture(scope="module")
def marked_on(lesson):
    """The master's own hidden cases."""
    cells = {cell["id"]: "".join(cell["source"]) for cell in json.loads(master_path(lesson).read_bytes())["cells"]}
    grade = ast.parse(cells["tournament_policy-test"]).body[-1].value
    return [Case(**case) for case in ast.literal_eval(grade.args[1])]


@pytest.fixture(scope="module")
def unseen(spec):
    drawn = [spec.rules["case"](2**40 + n, short=True) for n in range(120)]
    return [Case(case["args"], {"bills": case["bills"]}) for case in drawn]


def sensible(state):
    return "clear" if not state["facts_needed"] else "continue" if state["cache_warm"] else "delegate"


def test_the_first_trace_is_mostly_fetched_and_its_largest_item_is_not_its_heaviest():
    trace = logs.sample_data("auto-compaction")
    assert trace["make_up"]["files"] + trace["make_up"]["output"] > trace["peak_context"] / 2
    assert max(trace["largest"], key=lambda item: item["tokens"] * item["carried"]) != trace["largest"][0]


def test_its_summary_names_every_edited_file_and_no_other():
    named = logs.sample_data("auto-compaction")["compactions"][0]["named"]
    assert named["edited"][0] == named["edited"][1] > 0
    assert named["read"][0] == 0 < named["read"][1]


def test_the_second_trace_misses_after_breaks_after_its_compaction_and_last_for_no_reason():
    causes = [miss["cause"] for miss in logs.sample_data("short-cache")["misses"]]
    assert causes == ["expired", "compaction", "expired", "unknown"]


def test_its_short_break_costs_about_as_much_as_its_long_one():
    long, short = (miss for miss in logs.sample_data("short-cache")["misses"] if miss["cause"] == "expired")
    assert short["idle_minutes"] < long["idle_minutes"] / 10
    assert short["tokens"] == pytest.approx(long["tokens"], rel=0.1)


def test_clearing_after_the_break_halves_the_window_and_saves_a_tenth():
    trace, data, model = logs.sample("short-cache"), logs.sample_data("short-cache"), sim.profile().model
    rows, real = makeup(trace), what_if.as_logged(trace, model)
    at = data["misses"][0]["request"] - 1
    assert what_if.likely_moment(trace, rows) == at
    cleared = what_if.restart(trace, rows, at, 10_000, False, model)
    assert 0.4 < cleared.contexts[at] / real.contexts[at] < 0.6
    assert 0.07 < 1 - cleared.cost / real.cost < 0.14
    late = what_if.restart(trace, rows, data["compactions"][0]["request"] - 2, 10_000, False, model)
    assert late.cost > 0.99 * real.cost


def test_the_reference_is_near_the_best_move_and_ahead_of_every_rival(spec, reference, unseen):
    rules = spec.rules
    moves = rules["played"](lambda seen: reference(seen._asdict()), unseen)
    bill = rules["mean_bill"](moves, unseen)
    assert bill < 1.05 * sum(min(case.facts["bills"]) for case in unseen) / len(unseen)
    for rival in (*rules["RIVALS"].values(), *map(sim.always, sim.MOVES)):
        assert rules["mean_bill"](rules["played"](rival, unseen), unseen) > 1.05 * bill


SPOILED = {
    "the cache is always warm": ('read if s["cache_warm"] else write', "read"),
    "the cache is always cold": ('read if s["cache_warm"] else write', "write"),
    "mistakes are free": ("= 8, 8_500, 3_200,", "= 0, 0, 0,"),
    "clearing loses no fact": ("finish(startup, facts, files)", "finish(startup, 0, files)"),
    "files are read again for nothing": ('s["facts_needed"], s["file_tokens_needed"]', 's["facts_needed"], 0'),
    "a subagent starts empty": ("15_500", "0"),
    "a note is free": ("writing + finish", "finish"),
    "compacting is free": ("price + startup * cold + finish", "finish"),
    "the window is sent once": ("steps * (size", "(size"),
    **{
        f"never {move}": ("return min(", f"del bills[{move!r}]; return min(")
        for move in ("continue", "clear", "delegate")
    },
}


@pytest.mark.parametrize("fault", SPOILED)
def test_one_misconception_in_the_reference_costs_marks(lesson, spec, marked_on, fault):
    outcome = judge(spec, changed_reference(lesson, *SPOILED[fault]), marked_on, hidden=True)
    assert outcome.scored
    assert outcome.score < 1, outcome.score


def test_a_rounded_constant_costs_none(lesson, spec, marked_on):
    assert judge(spec, changed_reference(lesson, "0.503", "0.5"), marked_on, hidden=True).score == 1


def test_the_mark_is_the_share_of_the_gap_as_in_the_worked_example(spec):
    state = spec.cases[0].args
    cases = [Case(state, {"bills": bills}) for bills in ([1.5, 1.3, 9, 1.35, 9, 9], [1.5, 9, 1.3, 9, 9, 1.35])]
    assert spec.rules["score"](["note", "delegate"], ["compact", "clear"], cases)[0] == pytest.approx(0.75)


def test_knowing_the_visible_cases_by_heart_earns_nothing(spec, reference, unseen):
    best = {repr(case.args[0]): min(zip(case.facts["bills"], sim.MOVES, strict=True))[1] for case in spec.cases}
    hidden = [Case(case.args, case.facts, spec.rules["run"](reference, *case.args, **case.facts)) for case in unseen]
    for otherwise in sim.MOVES:

        def by_heart(state, otherwise=otherwise):
            return best.get(repr(state), otherwise)

        assert judge(spec, by_heart, spec.cases).score == 1
        assert judge(spec, by_heart, hidden, hidden=True).score == 0


def test_a_policy_is_given_the_situation_and_nothing_else_and_the_task_lists_it(spec, unseen):
    given = []
    judge(spec, lambda *args: given.append(args) or "clear", [spec.cases[0], unseen[0]])
    assert [[tuple(state) for state in args] for args in given] == [[sim.Situation._fields]] * 2
    task = (ROOT / "course/lessons/09-your-session/en.md").read_text("utf-8")
    assert [name for name in sim.Situation._fields if f"`{name}`" not in task] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_visible_check_ranks_the_student_in_their_language(spec, lang):
    outcome, t = judge(spec, sensible, spec.cases), translator(lang)
    assert 0 < outcome.score < 1
    head, rows, marked = spec.rules["table"](outcome.results, [case.expected for case in spec.cases], spec.cases, t)
    assert (marked, len(rows), rows[0][2], rows[2][2]) == (1, 7, "100%", "0%")
    assert (rows[marked][0] == "Your policy") == (lang == "en")
    card = report.visible(spec, outcome, entry(KEY, f"texts.{lang}", "exercises"), t)
    assert head[0] in card.html()
    assert " | ".join(rows[marked]) in card.text()
