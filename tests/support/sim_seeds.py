"""What the game's even seeds are compared with."""

from statistics import fmean

from ctxlab.sim.playing import make_move


def independent_bill(session, events, move, seeds):
    """The mean bill after the move, with each seed played alone."""
    branches = [session.fork(seed, record=False) for seed in seeds]
    for branch in branches:
        make_move(branch, events, move)
    return fmean(branch.timeline.cost for branch in branches) - session.timeline.cost
