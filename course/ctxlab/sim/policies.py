"""Moves, and policies: plain functions from a `Situation` to the name of a move."""

from collections.abc import Callable

from ctxlab.errors import InputError
from ctxlab.sim.situation import Situation
from ctxlab.sim.validation import check_choice, check_number

MOVES = ("continue", "compact", "clear", "note", "rewind", "delegate")

Policy = Callable[[Situation], str]


def always(move: str) -> Policy:
    check_choice("move", move, MOVES)
    return lambda situation: move


def compact_above(share: float) -> Policy:
    """Compact once this share of the window is used."""
    check_number("share", share, 0, 1)
    return lambda situation: "compact" if situation.used > share * situation.window else "continue"


def rule_of_thumb(situation: Situation) -> str:
    """The popular advice: compact within a task, clear between tasks."""
    return "compact" if situation.same_task else "clear"


def choose(policy: Policy, situation: Situation) -> str:
    if not callable(policy):
        raise InputError("A policy is a function that takes a situation and returns a move. Pass it without `()`.")
    try:
        move = policy(situation)
    except Exception as error:
        raise InputError(
            "Your policy raised `{error}`. Make it return a move for this situation too: `{situation}`",
            error=f"{type(error).__name__}: {error}",
            situation=repr(situation),
        ) from error
    name = move.strip().lower().removeprefix("/") if isinstance(move, str) else None
    if name is None or name not in MOVES:
        raise InputError(
            "Your policy returned `{given}`. Make it return one of: `{known}`.",
            given=repr(move)[:60],
            known=", ".join(MOVES),
        )
    return name
