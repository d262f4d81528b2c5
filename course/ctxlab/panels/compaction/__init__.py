"""Compaction loss: a transcript beside its summary, fact by fact, and the step that then goes wrong."""

from typing import Any

from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.i18n import N_, Translator
from ctxlab.panels import badges, outline
from ctxlab.panels._simulation import assumption_inputs, assumptions, story_titles
from ctxlab.panels.compaction import experiment, showing, words
from ctxlab.panels.inputs import Choice, Field, Flag, ListOf, Number, Text, Values
from ctxlab.sim import cues

TITLE = N_("What compaction loses")

_ASSUMPTIONS = ("summary_loss", "favour", "focus_effect", "summary_budget", "summary_share")
_FILES = ("claude_md", "progress_md")

INPUTS: dict[str, Field] = {
    "scenario": Choice(N_("Story"), story_titles, default="lost-rule", resets=(*_FILES, "seed")),
    "focus": Text(N_("Your focus for `/compact`"), 500, lines=2, placeholder=N_("What must the summary keep?")),
    "summary": Text(N_("Your summary"), 5000, lines=5, placeholder=N_("Write for someone who saw none of this.")),
    "mode": Choice(
        N_("How to compact"),
        {"plain": N_("No focus"), "focus": N_("With a focus"), "own": N_("Write it")},
        default=lambda values: "own" if values["summary"] else "focus" if values["focus"] else "plain",
    ),
    **{name: ListOf("", Text("", 60), limit=50) for name in _FILES},
    "seed": Number(N_("Try another summary"), 0, 1_000_000, stops=(0,)),
    "guess": Flag("", default=True, hidden=True),
    "rounds": Number("", 1, experiment.ROUNDS, hidden=True),
    **assumption_inputs(*_ASSUMPTIONS),
}


def draw(values: Values, t: Translator) -> dict[str, Any]:
    story = experiment.story(values["scenario"], t.code)
    known = Choice("", tuple(story.turns))
    claude_md, progress_md = (tuple(dict.fromkeys(known.read(name, f, t) for f in values[name])) for name in _FILES)
    first, steering = _steering(values, story, t)
    setup = experiment.Setup(values["scenario"], t.code, first, claude_md, progress_md, assumptions(values))
    results, survival = experiment.rounds(setup, values["seed"]), experiment.survival(setup)
    rounds = [showing.one_round(story, setup, results, survival, number, t) for number in range(len(results))]
    labels, shown = words.labels(t), rounds[values["rounds"] - 1]
    rows = [[fact.text, labels["fates"][shown["facts"][fact.id]["fate"]]] for fact in story.facts]
    intro = story.scenario.texts["intro"]
    return {
        "intro": intro,
        "transcript": showing.transcript(story, t),
        "facts": showing.facts(story, t),
        "rounds": rounds,
        "steering": steering,
        "next_seed": values["seed"] + 1,
        "scores": [t("Right guesses: {right} of {all}", right=right, all=len(rows)) for right in range(len(rows) + 1)],
        "words": labels,
        "outline": outline.of([intro, shown["size"]], [t("Fact"), labels["fate"]], rows, fold=labels["reveal"]),
        "badges": [
            badges.exact(t, t("What is loaded again after compaction follows the documented rules.")),
            badges.assumed(t, t("What a summary keeps, and what your words match, are simulated. No model runs here.")),
        ],
    }


def _steering(values: Values, story: experiment.Story, t: Translator) -> tuple[sim.Compact, dict[str, Any]]:
    """The reader's compaction, and what their words were taken to mean."""
    compact, matches, hint, budget = sim.Compact(), {}, "", ""
    if values["mode"] == "focus" and not values["focus"].strip():
        hint = t("The focus is empty, so this is a plain compaction. Name what must survive, and ask for the reasons.")
    elif values["mode"] == "focus":
        compact, matches = sim.Compact(values["focus"]), cues.naming(values["focus"], story.facts)
        hint = "" if matches else t("Nothing matched. Name a subject from the conversation, or a kind of fact.")
    elif values["mode"] == "own":
        from ctxlab import tokens

        text, limit = values["summary"], values["summary_budget"]
        used = tokens.count(text) if text else 0
        if used > limit:
            raise InputError(
                "Shorten your summary. Its size in tokens is {used}, and the budget is {limit}.", used=used, limit=limit
            )
        compact, matches = sim.Compact(summary=text, tokens=used), cues.stating(text, story.facts)
        hint = "" if matches else t("No fact is stated yet. Write whole sentences: a list of keywords does not count.")
        budget = t("Tokens used: {used} of {limit}", used=used, limit=limit)
    matched = [
        {"text": text, "words": list(matches[part])}
        for fact in story.facts
        for part, text in zip(fact.parts, (fact.text, fact.reason), strict=False)
        if part in matches
    ]
    return compact, {"matched": matched, "hint": hint, "budget": budget, "badge": badges.assumed(t)}
