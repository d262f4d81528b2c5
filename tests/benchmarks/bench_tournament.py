"""How strong the tournament's reference policy is, on scenarios that it was not fitted to."""

from random import Random
from statistics import fmean, stdev

from measuring import RUN, Row
from support.course import ROOT

from ctxlab import sim
from ctxlab.authoring.answers import evaluate, load_answers
from ctxlab.authoring.loader import load_lesson
from ctxlab.checks.spec import Case, load_spec

HELD_OUT = 200_000


def reference_policy(slug, name):
    lesson = load_lesson(ROOT, slug)
    exercise = lesson.exercises[name]
    policy = evaluate(exercise, load_answers(lesson, exercise).reference)
    return lambda seen: policy(seen._asdict())


def rows():
    rules = load_spec("09-your-session/tournament_policy").rules
    dealt = [rules["deal"](HELD_OUT + n, replays=16) for n in range(200 if RUN.quick else 2000)]
    cases = [Case((state,), {"bills": list(bills.values())}) for state, bills in dealt]
    policies = {
        "the reference": reference_policy("09-your-session", "tournament_policy"),
        "lesson 6's policy": reference_policy("06-clear-or-continue", "pick_move"),
        **{f"always {move}": sim.always(move) for move in sim.MOVES},
        f"compact above {rules['COMPACT_ABOVE']:.0%}": rules["RIVALS"]["threshold"],
        "the rule of thumb": sim.rule_of_thumb,
    }
    moves = {"the best move, known afterwards": [min(bills, key=bills.get) for _, bills in dealt]}
    moves |= {name: rules["played"](policy, cases) for name, policy in policies.items()}
    least = fmean(min(bills.values()) for _, bills in dealt)
    size = f"{len(cases):,} held-out scenarios"
    for name, made in moves.items():
        bill, closed = rules["mean_bill"](made, cases), rules["gap_closed"](made, moves["the reference"], cases)
        measured = f"${bill:.3f}, {bill / least - 1:.1%} above the best move"
        yield Row(f"Mean bill: {name}", size, [measured], f"closes {closed:.0%}")

    rng, together = Random(0), list(zip(moves["lesson 6's policy"], moves["the reference"], cases, strict=True))
    shares = [rules["gap_closed"](*zip(*rng.choices(together, k=rules["HIDDEN"]), strict=True)) for _ in range(100)]
    yield Row("Share closed by lesson 6's policy, from draw to draw", size, [f"standard deviation {stdev(shares):.1%}"])
