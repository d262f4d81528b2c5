"""How far the game's expected bills are from the truth, beside means over twice as many independent seeds."""

from math import sqrt
from statistics import fmean

from measuring import RUN, Row
from support.sim_seeds import independent_bill

from ctxlab import sim
from ctxlab.sim.game import SEEDS, outcomes, reach

TRUTH_SEEDS = 512


def rows():
    count, even, plain = 10 if RUN.quick else 100, [], []
    for number in range(RUN.seed, RUN.seed + count):
        story, first = sim.random_scenario(number), number * TRUTH_SEEDS
        session = reach(story)
        truth, ours = (outcomes(session, story.events, seeds, first_seed=first) for seeds in (TRUTH_SEEDS, SEEDS))
        for move, true in truth.items():
            even.append(ours[move].cost / true.cost - 1)
            alone = independent_bill(session, story.events, move, range(first, first + 2 * SEEDS))
            plain.append(alone / true.cost - 1)
    for what, errors in ((f"{SEEDS} even seeds, as in the game", even), (f"{2 * SEEDS} independent seeds", plain)):
        error = sqrt(fmean(one**2 for one in errors))
        yield Row(
            f"Error of a bill: {what}", f"{count} scenarios", [f"{error:.1%} (RMS)"], f"against {TRUTH_SEEDS} seeds"
        )
