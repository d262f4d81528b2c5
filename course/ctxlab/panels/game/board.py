"""What the player sees before the move: everything that decides the answer."""

from collections.abc import Sequence
from typing import Any

from ctxlab import sim
from ctxlab.i18n import N_, Translator
from ctxlab.panels._simulation import part_text
from ctxlab.sim.situation import at_stake, reliance, rewound, situation

MOVE_NAMES = {
    "continue": N_("Continue"),
    "compact": N_("Compact"),
    "clear": N_("Clear"),
    "note": N_("Write a note, then clear"),
    "rewind": N_("Rewind"),
    "delegate": N_("Delegate"),
}
_COMMANDS = {"compact": "/compact", "clear": "/clear", "note": "PROGRESS.md + /clear", "rewind": "/rewind"}


def board(story: sim.Scenario, session: sim.Session, moves: Sequence[str], t: Translator) -> dict[str, Any]:
    decision = story.events[session.event]
    assert isinstance(decision, sim.Decision)
    ahead = story.events[session.event + 1 :]
    seen = situation(session, story.events, session.event)
    stake = at_stake(session, reliance(ahead))
    earlier = rewound(session, decision)
    outdated = {
        path
        for path in stake.files & earlier.copies.keys()
        if earlier.copies[path].version != session.disk[path].version
    }
    generic = t("You are in the middle of a task." if seen.same_task else "One task is done, and another is next.")
    coming = next((event.text for event in ahead if isinstance(event, sim.Prompt)), "")
    return {
        "story": [text for text in ("" if moves else story.texts.get("intro"), decision.text or generic) if text],
        "progress": _progress(len(story.decisions), moves, t),
        "next_prompt": coming and {"who": t("What you will ask next"), "text": coming},
        "meter": _meter(session, t),
        "tiles": _tiles(seen, session, t),
        "facts": [
            {
                "text": part_text(session.facts, part, t),
                "tag": "" if part in earlier.held else t("Lost by a rewind"),
            }
            for part in session.facts.parts(session.facts)
            if part in stake.facts
        ],
        "facts_label": t("Facts that are only in this conversation" if stake.facts else "No fact of this conversation"),
        "files": [
            {
                "path": path,
                "size": t.short(session.disk[path].tokens),
                "tag": t("Stale after a rewind") if path in outdated else "",
            }
            for path in sorted(stake.files)
        ],
        "files_label": t("Files that are already in the window" if stake.files else "No file that is in the window"),
        "moves": [
            {"id": move, "name": t(MOVE_NAMES[move]), "command": _COMMANDS.get(move, ""), "effect": effect}
            for move, effect in _effects(seen, t).items()
        ],
    }


def _progress(decisions: int, moves: Sequence[str], t: Translator) -> list[str]:
    if decisions == 1:
        return []
    made = [t("Earlier move: {move}", move=t(MOVE_NAMES[move])) for move in moves]
    return [t("Decision {number} of {total}", number=len(moves) + 1, total=decisions), *made]


def _meter(session: sim.Session, t: Translator) -> dict[str, Any]:
    profile, window = session.profile, session.window
    parts = [(name, tokens) for name, tokens in zip(sim.CATEGORIES, window.parts, strict=True) if tokens]
    return {
        "label": t("{used} of {window} tokens used", used=t.short(window.used), window=t.short(profile.window)),
        "parts": [{"color": name, "share": round(tokens / profile.window, 4)} for name, tokens in parts],
        "marks": [{"at": profile.threshold / profile.window, "label": t("Automatic compaction")}],
    }


def _tiles(seen: sim.Situation, session: sim.Session, t: Translator) -> list[dict[str, str]]:
    price = seen.read_price if seen.cache_warm else seen.write_price
    return [
        {
            "label": t("In the window"),
            "value": t.short(seen.used),
            "note": t("A fresh session starts at {tokens}", tokens=t.short(seen.startup)),
        },
        {
            "label": t("Cache"),
            "value": t.within("cache", "Warm") if seen.cache_warm else t.within("cache", "Expired"),
            "note": t("Sending this window once: {cost}", cost=t.money(seen.used * price / 1e6)),
            "tone": "good" if seen.cache_warm else "warn",
        },
        {
            "label": t("Requests ahead"),
            "value": t.number(seen.requests_ahead),
            "note": t("They add about {tokens} tokens", tokens=t.short(seen.tokens_ahead)),
        },
        {
            "label": t("Requests to repair a mistake"),
            "value": t.number(session.assumptions.rework_requests),
            "note": t.within("kind of figure", "Assumed"),
        },
    ]


def _effects(seen: sim.Situation, t: Translator) -> dict[str, str]:
    return {
        "continue": t("Lose nothing, and send all {tokens} tokens with every request.", tokens=t.short(seen.used)),
        "compact": t("Pay for a summary, which may overlook facts. The latest files come back."),
        "clear": t("Start afresh. The facts are gone, and files must be found and read again."),
        "note": t("Pay for a short note on the full window. It cannot know what will be needed."),
        "rewind": t(
            "Drop the last {tokens} tokens of the conversation, with whatever was learned in them.",
            tokens=t.short(seen.rewind_tokens),
        )
        if seen.rewind_tokens >= 0
        else t(
            "Go back to before the last compaction, when the window held {tokens} tokens. "
            "What was learned since is lost.",
            tokens=t.short(seen.used - seen.rewind_tokens),
        ),
        "delegate": t(
            "A subagent takes the next turn (requests: {requests}, about {tokens} tokens). "
            "Its brief and its report may overlook facts.",
            requests=seen.next_requests,
            tokens=t.short(seen.next_tokens),
        ),
    }
