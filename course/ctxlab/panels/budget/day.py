"""One day of three tasks. The work is the same under every lever; only the way of doing it changes."""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from ctxlab import sim
from ctxlab.sim.futures import Futures
from ctxlab.sim.playing import start
from ctxlab.sim.routine import routine

SEEDS = 12

# Assumed, and listed under the widget.
TASKS = 3
TOPICS = 4
PROCEDURES = 3
SERVERS = 2
ROUTINE_REQUESTS = 6
TEST_RUNS = 3
RESEARCH_FILES = 6
FILE_TOKENS = 2000
QUIET_TOKENS = 150
POINTER_TOKENS = 25
PROMPT_TOKENS = 120
PROMPT_MINUTES = 2
HELP_TOKENS = 1000

_SHARED = "src/models.py"
_FACTS = (sim.Fact("rule", "rule"), sim.Fact("cause"), sim.Fact("caller"))


class Setup(NamedTuple):
    levers: frozenset[str]
    mcp: str
    profile: str
    model: str
    topic_tokens: int
    skill_tokens: int
    mcp_tokens: int
    test_tokens: int
    research_tokens: int
    search_files: int


class Figures(NamedTuple):
    """Means over `SEEDS` runs. `per_request` is the tokens sent in an average request."""

    cost: float
    startup: float
    per_request: float
    requests: float
    minutes: float
    mistakes: float
    compactions: float


@lru_cache(maxsize=256)
def figures(setup: Setup) -> Figures:
    day = scenario(setup)
    session = start(day, profile=setup.profile, model=setup.model, record=False)
    futures = Futures.of(session, day.events, range(SEEDS))
    for _ in day.decisions:
        futures = futures.after("continue")
    rows = [_figures_of(run, session.window.startup_tokens) for run in futures.timelines()]
    return Figures(*map(fmean, zip(*rows, strict=True)))


def _figures_of(run: sim.Timeline, startup: int) -> Figures:
    sent = (run.tokens - run.output) / run.requests
    return Figures(run.cost, startup, sent, run.requests, run.minutes, len(run.mistakes), len(run.compactions))


def scenario(setup: Setup) -> sim.Scenario:
    """Each task opens with a decision, since that is where runs that shared their luck so far can part."""
    events = (event for task in range(TASKS) for event in (sim.Decision(), *_task(setup, task)))
    return sim.Scenario(tuple(events), _FACTS, _project(setup))


def _project(setup: Setup) -> sim.Project:
    instructions = sim.Project().instructions
    instructions += TOPICS * (POINTER_TOKENS if "instructions" in setup.levers else setup.topic_tokens)
    skills = tuple(sim.Skill(f"procedure-{n}", setup.skill_tokens) for n in range(PROCEDURES))
    if "skills" not in setup.levers:
        instructions, skills = instructions + PROCEDURES * setup.skill_tokens, ()
    servers = tuple(sim.McpServer(f"server-{n}", tokens=setup.mcp_tokens) for n in range(SERVERS))
    files = (sim.File(_SHARED, FILE_TOKENS),)
    return sim.Project(instructions, files=files, servers=servers, mcp=setup.mcp, skills=skills)


def _task(setup: Setup, task: int) -> list[sim.Event]:
    """The first task states a rule that the last needs. The second has an issue to fetch and a cause to find."""
    levers, target, last = setup.levers, f"src/task_{task}.py", task == TASKS - 1
    says = () if task else ("rule",)
    events: list[sim.Event] = [sim.Clear()] if task and "sessions" in levers else []
    if "specific" in levers:
        events += [sim.Idle(PROMPT_MINUTES), sim.Prompt(PROMPT_TOKENS, facts=says)]
    else:
        guesses = (sim.Read(f"src/guess_{task}_{n}.py", FILE_TOKENS) for n in range(setup.search_files))
        events += [sim.Prompt(facts=says), *guesses]
    if "instructions" in levers:
        events.append(sim.Read(f"docs/topic_{task}.md", setup.topic_tokens))
    events.append(sim.Read(target, FILE_TOKENS))
    if task == 1:
        events += _issue(setup) + _research(setup)
    needs = ("cause", "caller") if task == 1 else ("rule",) if last else ()
    events += [sim.Edit(target, needs=needs, uses=(_SHARED,)), *routine(Random(task), ROUTINE_REQUESTS, (target,))]
    if "quiet" in levers:
        # One failure in each task needs a second, fuller run of that test alone.
        events += [sim.Run("pytest -q", QUIET_TOKENS)] * TEST_RUNS + [sim.Run("pytest --lf -vv", HELP_TOKENS)]
    else:
        events += [sim.Run("pytest -v", setup.test_tokens)] * TEST_RUNS
    if last and "skills" in levers:
        events.append(sim.UseSkill("procedure-0"))
    return [*events, sim.Reply()]


def _issue(setup: Setup) -> list[sim.Event]:
    fetch = sim.CallMcp("server-0")
    if setup.mcp == "off":
        return [sim.Run("gh --help", HELP_TOKENS), sim.Run("gh issue view", fetch.tokens)]
    return [fetch]


def _research(setup: Setup) -> list[sim.Event]:
    size, findings = setup.research_tokens // RESEARCH_FILES, {0: ("cause",), 1: ("caller",)}
    reads: list[sim.Event] = [sim.Read(f"lib/{n}.py", size, facts=findings.get(n, ())) for n in range(RESEARCH_FILES)]
    return [sim.Delegate("", tuple(reads), agent="explore")] if "subagents" in setup.levers else reads
