"""A simulator of a coding agent's context window: `sim.run("auth-bug")`, or `sim.run([sim.Prompt(), ...])`."""

# From Python 3.15 these load on first use, so that `ctxlab replay` starts without them.
__lazy_modules__ = [
    "ctxlab.sim.engine",
    "ctxlab.sim.events",
    "ctxlab.sim.game",
    "ctxlab.sim.generators",
    "ctxlab.sim.playing",
    "ctxlab.sim.policies",
    "ctxlab.sim.scenarios",
    "ctxlab.sim.session",
    "ctxlab.sim.situation",
]

from ctxlab.sim.assumptions import ASSUMED, Assumptions
from ctxlab.sim.billing import PriceList, price_lists, prices
from ctxlab.sim.engine import apply
from ctxlab.sim.events import (
    CallMcp,
    Clear,
    ClearOutput,
    Compact,
    ConnectMcp,
    Decision,
    Delegate,
    Edit,
    Event,
    HandEdit,
    Hook,
    Idle,
    Mention,
    Prompt,
    Read,
    Remember,
    Reply,
    Resume,
    Rewind,
    Run,
    SwitchModel,
    UseSkill,
    WriteNote,
    event_from,
)
from ctxlab.sim.facts import Fact
from ctxlab.sim.game import Outcome, best_moves, compare, mean_cost, regrets
from ctxlab.sim.generators import long_session, random_scenario
from ctxlab.sim.playing import play, run
from ctxlab.sim.policies import MOVES, always, compact_above, rule_of_thumb
from ctxlab.sim.profiles import PROFILES, Profile, calibration, profile
from ctxlab.sim.project import File, McpServer, Project, Skill
from ctxlab.sim.scenarios import Scenario, scenario, scenario_names
from ctxlab.sim.session import Session
from ctxlab.sim.situation import Situation
from ctxlab.sim.timeline import CATEGORIES, Timeline

__all__ = [
    "ASSUMED",
    "CATEGORIES",
    "MOVES",
    "PROFILES",
    "Assumptions",
    "CallMcp",
    "Clear",
    "ClearOutput",
    "Compact",
    "ConnectMcp",
    "Decision",
    "Delegate",
    "Edit",
    "Event",
    "Fact",
    "File",
    "HandEdit",
    "Hook",
    "Idle",
    "McpServer",
    "Mention",
    "Outcome",
    "PriceList",
    "Profile",
    "Project",
    "Prompt",
    "Read",
    "Remember",
    "Reply",
    "Resume",
    "Rewind",
    "Run",
    "Scenario",
    "Session",
    "Situation",
    "Skill",
    "SwitchModel",
    "Timeline",
    "UseSkill",
    "WriteNote",
    "always",
    "apply",
    "best_moves",
    "calibration",
    "compact_above",
    "compare",
    "event_from",
    "long_session",
    "mean_cost",
    "play",
    "price_lists",
    "prices",
    "profile",
    "random_scenario",
    "regrets",
    "rule_of_thumb",
    "run",
    "scenario",
    "scenario_names",
]
