"""What a user can see at a decision point. Policies get this and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ctxlab.sim.events import Action, CallMcp, Decision, Edit, Event, Prompt, Read, Run
from ctxlab.sim.facts import WHY
from ctxlab.sim.mistakes import files_used
from ctxlab.sim.session import Session
from ctxlab.sim.stores import Window


class Situation(NamedTuple):
    """Sizes are tokens and prices are dollars per million tokens."""

    used: int
    startup: int
    threshold: int
    window: int
    cache_warm: bool
    same_task: bool
    # The work that remains, and what of the window it relies on. These facts are in the conversation only.
    requests_ahead: int
    tokens_ahead: int
    facts_needed: int
    files_needed: int
    file_tokens_needed: int
    # The next turn, which is what a subagent would take over; its findings are those that later turns need.
    next_requests: int
    next_tokens: int
    next_facts_needed: int
    next_file_tokens_needed: int
    next_findings: int
    # What a rewind would drop.
    rewind_tokens: int
    rewind_facts_needed: int
    rewind_file_tokens_needed: int
    read_price: float
    write_price: float
    output_price: float


class Reliance(NamedTuple):
    """The parts of facts and the files that some work takes from before it began."""

    facts: frozenset[str]
    files: frozenset[str]


def next_turn(events: Sequence[Event], decision: int) -> range:
    """The indexes of the unbroken run of actions that follows the next prompt."""
    start = decision + 1
    while start < len(events) and not isinstance(events[start], Action | Decision):
        start += 1
    end = start
    while end < len(events) and isinstance(events[end], Action) and events[end].kind != "delegate":
        end += 1
    return range(start, end)


def reliance(events: Sequence[Event]) -> Reliance:
    facts, files = set(), set()
    supplied: set[str] = set()
    for event in events:
        if isinstance(event, Action):
            facts |= {part for part in event.needs if part.removesuffix(WHY) not in supplied}
            files |= set(files_used(event)) - supplied
        if isinstance(event, Read):
            supplied.add(event.path)
        if isinstance(event, Action | Prompt):
            supplied.update(event.facts)
    return Reliance(frozenset(facts), frozenset(files))


def rewind_turns(session: Session, decision: Decision) -> int:
    """How far a rewind from this decision goes back: 0 if there is no prompt to go back to."""
    return min(max(decision.rewind_turns, 1), len(session.checkpoints))


def rewound(session: Session, decision: Decision) -> Window:
    """The window that a rewind from this decision would leave."""
    turns = rewind_turns(session, decision)
    return session.checkpoints[-turns].restored() if turns else session.window


def at_stake(session: Session, relied_on: Reliance) -> Reliance:
    """The part of that reliance that is in the window now and would not be there after `/clear`."""
    window, disk = session.window, session.disk
    safe = {part for item in session.startup() for part in item.facts}
    safe.update(part for path in session.project.read_first if path in disk for part in disk[path].facts)
    files = frozenset(path for path in relied_on.files if path in window.copies and path in disk)
    return Reliance((relied_on.facts & window.held) - safe, files)


def situation(session: Session, events: Sequence[Event], index: int) -> Situation:
    decision = events[index]
    assert isinstance(decision, Decision)
    window, turn = session.window, next_turn(events, index)
    ahead, coming = events[index + 1 :], events[turn.start : turn.stop]
    stake = at_stake(session, reliance(ahead))
    next_stake = at_stake(session, reliance(events[index + 1 : turn.stop]))
    found = {name for event in coming if isinstance(event, Action) for name in event.facts}
    earlier = rewound(session, decision)
    task = next((event.task for event in ahead if isinstance(event, Prompt)), "")
    rates = session.prices.rates(window.used)

    def file_tokens(paths: frozenset[str]) -> int:
        return sum(session.disk[path].tokens for path in paths)

    return Situation(
        used=window.used,
        startup=window.startup_tokens,
        threshold=session.profile.threshold,
        window=session.profile.window,
        cache_warm=session.timeline.minutes <= session.expires and session.cached > 0,
        same_task=task in ("", session.task),
        requests_ahead=sum(isinstance(event, Action) for event in ahead),
        tokens_ahead=_growth(session, ahead),
        facts_needed=len(stake.facts),
        files_needed=len(stake.files),
        file_tokens_needed=file_tokens(stake.files),
        next_requests=len(coming),
        next_tokens=_growth(session, coming),
        next_facts_needed=len(next_stake.facts),
        next_file_tokens_needed=file_tokens(next_stake.files),
        next_findings=sum(part.removesuffix(WHY) in found for part in reliance(events[turn.stop :]).facts),
        rewind_tokens=window.used - earlier.used,
        rewind_facts_needed=len(stake.facts - earlier.held),
        rewind_file_tokens_needed=file_tokens(stake.files.difference(earlier.copies)),
        read_price=rates.read,
        write_price=rates.write_long if session.long_cache else rates.write_short,
        output_price=rates.output,
    )


def _growth(session: Session, events: Sequence[Event]) -> int:
    """Roughly what the work will add, to the nearest thousand: a user can only estimate it."""
    profile = session.profile
    total = 0
    for event in events:
        if isinstance(event, Read):
            total += session.disk[event.path].tokens if event.path in session.disk else event.tokens or 0
        elif isinstance(event, Run):
            total += event.call + min(event.tokens, profile.tokens_in(profile.command_characters))
        elif isinstance(event, Edit):
            total += event.tokens + event.result
        elif isinstance(event, CallMcp):
            total += min(event.tokens, profile.mcp_result_tokens)
        if isinstance(event, Action):
            total += session.assumptions.thinking_tokens + profile.call_framing_tokens
    return round(total, -3)
