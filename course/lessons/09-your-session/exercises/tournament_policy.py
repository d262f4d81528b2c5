from statistics import fmean

import ctxlab
from ctxlab import sim
from ctxlab.sim.policies import choose

VISIBLE = 200
HIDDEN = 600
FULL_MARKS = 0.95
COMPACT_ABOVE = 0.6
RIVALS = {
    "continue": sim.always("continue"),
    "clear": sim.always("clear"),
    "threshold": sim.compact_above(COMPACT_ABOVE),
    "thumb": sim.rule_of_thumb,
}


def case(seed, short=False):
    """Hidden cases leave out the keys, so that more of them fit in the master."""
    state, bills = deal(seed)
    return {"args": (tuple(state.values()) if short else state,), "bills": [round(bills[m], 3) for m in sim.MOVES]}


# A generator, so that only the build plays the scenarios. A check looks their bills up.
CASES = (case(seed) for seed in range(VISIBLE))


def seen(state):
    return sim.Situation(**state) if isinstance(state, dict) else sim.Situation(*state)


def run(answer, state, bills):
    move = answer(seen(state)._asdict())
    return choose(lambda _: move, seen(state))


def paid(move, case):
    return case.facts["bills"][sim.MOVES.index(move)]


def mean_bill(moves, cases):
    return fmean(map(paid, moves, cases, strict=True))


def played(policy, cases):
    return [policy(seen(*case.args)) for case in cases]


def best_constant(cases):
    return min(([move] * len(cases) for move in sim.MOVES), key=lambda moves: mean_bill(moves, cases))


def gap_closed(moves, reference, cases):
    constant = mean_bill(best_constant(cases), cases)
    return (constant - mean_bill(moves, cases)) / (constant - mean_bill(reference, cases))


def weakness(moves, reference, cases):
    if len(set(moves)) == 1:
        return "one_move"
    if moves == played(sim.rule_of_thumb, cases):
        return "thumb"
    extra = [paid(move, case) - paid(best, case) for move, best, case in zip(moves, reference, cases, strict=True)]
    forgetful = [move == "clear" and seen(*case.args).facts_needed for move, case in zip(moves, cases, strict=True)]
    if sum(dollars for dollars, forgot in zip(extra, forgetful, strict=True) if forgot) > sum(extra) / 2:
        return "forgets"
    return None if "delegate" in moves else "never_delegates"


def score(results, reference, cases):
    share = gap_closed(results, reference, cases)
    return 1 if share >= FULL_MARKS else (share, weakness(results, reference, cases))


def table(results, reference, cases, t):
    words = dict(line.split(": ", 1) for line in ctxlab.sample("09-your-session/board", t.code).splitlines())
    constant = best_constant(cases)
    players = {"you": results, "reference": reference, "constant": constant}
    players |= {name: played(policy, cases) for name, policy in RIVALS.items()}
    ranked = sorted(players, key=lambda name: mean_bill(players[name], cases))
    rows = [
        [
            words[name].format(move=constant[0], share=t.percent(COMPACT_ABOVE)),
            t.money(mean_bill(players[name], cases), 3),
            t.percent(gap_closed(players[name], reference, cases)),
        ]
        for name in ranked
    ]
    return [words["policy"], words["bill"], words["closed"]], rows, ranked.index("you")


# %% given
from ctxlab.sim import game, random_scenario
from ctxlab.sim.situation import situation


def deal(seed, replays=4):
    scenario = random_scenario(seed)
    session = game.reach(scenario, record=False)
    state = situation(session, scenario.events, session.event)._asdict()
    outcomes = game.outcomes(session, scenario.events, replays, first_seed=seed * replays)
    return state, {move: outcome.cost for move, outcome in outcomes.items()}


# %% stub
def tournament_policy(state):
    raise NotImplementedError  # 5 to 50 lines
