"""Continue, compact or clear: commit to a move, then see what every move would have cost."""

from functools import lru_cache
from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges, outline
from ctxlab.panels._simulation import assumption_inputs, assumptions, model_input, profile_input
from ctxlab.panels.game.board import MOVE_NAMES, board
from ctxlab.panels.game.results import results
from ctxlab.panels.inputs import Choice, ListOf, Number, Values
from ctxlab.sim.game import SEEDS, TIE, best_plans, plans, reach
from ctxlab.sim.scenarios import MAX_DECISIONS

TITLE = N_("Continue, compact or clear?")


def _scenarios(t: Translator) -> dict[str, str]:
    written = (sim.scenario(name, t.code) for name in sim.scenario_names())
    return {**{story.name: story.title for story in written if story.decisions}, "random": t("A generated situation")}


INPUTS = {
    "scenario": Choice(N_("Scenario"), _scenarios, resets=("moves",)),
    "number": Number(N_("Situation number"), 1, 100, when={"scenario": ["random"]}),
    "profile": profile_input(),
    "break_minutes": Number(N_("Extra break before the move, in minutes"), 0, 120, stops=(0, 3, 10, 30, 55, 90, 120)),
    "hourly_rate": Number(
        N_("What an hour of your time is worth"), 0, 300, stops=(0, 10, 25, 50, 100, 200), style="money", advanced=True
    ),
    "model": model_input(advanced=True),
    "cache": Choice(N_("Cache lifetime"), {"short": N_("Short"), "long": N_("Long")}, advanced=True),
    "luck": Number(N_("Seed of the replay"), 0, 31, advanced=True),
    "moves": ListOf("", Choice("", MOVE_NAMES), limit=MAX_DECISIONS - 1, hidden=True),
    **assumption_inputs(
        "summary_loss",
        "note_loss",
        "report_loss",
        "favour",
        "summary_share",
        "dilution",
        "rework_requests",
        "search_requests",
        "thinking_tokens",
        "mistake_minutes",
    ),
}


@lru_cache(maxsize=32)
def _played(
    lang: str, scenario: str, number: int, break_minutes: int, profile: str, moves: tuple[str, ...], **options: Any
) -> tuple[sim.Scenario, sim.Session, list[sim.Outcome]]:
    """All that the hourly rate and the replay's seed leave as it is."""
    story = sim.random_scenario(number) if scenario == "random" else sim.scenario(scenario, lang)
    story = story.with_break(break_minutes)
    session = reach(story, moves, profile, **options)
    return story, session, plans(session, story.events)


def draw(values: Values, t: Translator) -> dict[str, Any]:
    settings = {name: values[name] for name in ("scenario", "number", "break_minutes", "profile", "model", "cache")}
    story, session, played = _played(t.code, moves=tuple(values["moves"]), assumptions=assumptions(values), **settings)
    expected = best_plans(played, values["hourly_rate"])
    shown = board(story, session, values["moves"], t)
    verdicts = results(story, session, expected, values["hourly_rate"], values["luck"], t)
    method = t(
        "Best means the lowest expected bill to finish the same work correctly, over {seeds} seeds. "
        "Within {tie} is a tie.",
        seeds=SEEDS,
        tie=t.percent(TIE),
    )
    table = verdicts["table"]
    return {
        "outline": outline.of(
            [*shown["story"], *(f"{tile['label']}: {tile['value']}" for tile in shown["tiles"]), method],
            table["head"],
            table["rows"],
            fold=t("Choose a move, then open the results"),
        ),
        "badges": [
            badges.exact(t),
            badges.assumed(t, t("What a summary, a note or a report overlooks, and what a mistake costs.")),
        ],
        # A new position asks for a new move; new settings keep the one that was made.
        "position": "/".join([values["scenario"], str(values["number"]), *values["moves"]]),
        "more_decisions": session.event != story.decisions[-1],
        **shown,
        **verdicts,
        "words": {
            "method": method,
            "later": t("Each figure assumes the best moves at the later decisions."),
            "choose": t("Your move"),
            "commit": t("Commit to this move"),
            "first": t("Choose a move first. The results stay hidden until you commit."),
            "at_stake": t("The work ahead relies on"),
            "expected": t("Expected cost of finishing"),
            "replay": t("Every branch, replayed with the same luck"),
            "yours": t("Your move"),
            "next": t("Go on to the next decision"),
            "again": t("Choose again"),
            "restart": t("Back to the first decision"),
            "clean": t("No mistakes on this branch with this seed."),
        },
    }
