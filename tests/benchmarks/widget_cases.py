"""What each widget is asked, the same through every interface: a first frame, then changes that none has seen."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from generated import chance, log, project, text
from generated_course import FIRST, OPTIONS, REQUESTS, SCENARIO
from measuring import SCALES, Row, answers

from ctxlab import logs, panels

LANG = "he"


class Case(NamedTuple):
    """`given(scale)` stays as it is. `changing(scale)` gives other inputs for each answer."""

    panel: str
    size: str
    given: Callable
    changing: Callable
    scales: tuple = SCALES

    def inputs(self, scale):
        given = self.given(scale)
        return [given | change for change in self.changing(scale)]


def _slider(name, low, high):
    return lambda scale: [{name: value} for value in chance(name, scale).sample(range(low, high), answers())]


def _share(name):
    return lambda scale: [{name: one[name] / 100} for one in _slider(name, 10, 50)(scale)]


def _texts(name, characters):
    return lambda scale: [{name: text(characters * scale, name, n)} for n in range(answers())]


@cache
def _own(panel, scale):
    """A reader's own log or project, as the widget's messages carry it."""
    if panel == "replay":
        return panels.compute(panel, {"trace": logs.read(log(2 * scale))})["inputs"]
    return panels.compute(panel, {"project": logs.audit(project(50 * scale), personal=False)})["inputs"]


_THINKING, _STORY = _slider("thinking_tokens", 50, 500), "a generated story with 72 routine requests"
_HEAVIEST_DAY = {"topic_tokens": 5000, "skill_tokens": 5000, "mcp_tokens": 25_000, "research_tokens": 90_000}
CASES = [
    Case("window", f"{REQUESTS} requests", lambda scale: {"scenario": "long", "requests": REQUESTS * scale}, _THINKING),
    Case("bill", "50 requests", lambda scale: {"requests": 50 * scale}, _THINKING),
    Case("compaction", _STORY, lambda scale: {"scenario": SCENARIO}, _share("summary_loss")),
    Case("game", _STORY, lambda scale: {"scenario": SCENARIO}, _THINKING),
    Case(
        "game",
        "the heaviest written story, with two decisions",
        lambda _: {"scenario": "long-refactor"},
        _THINKING,
        (1,),
    ),
    Case("lens", "2,000 characters", lambda _: {}, _texts("text", 2000)),
    Case("quiz", f"{OPTIONS} options", lambda _: {}, lambda _: [{"id": f"{FIRST}/q{n}"} for n in range(answers())]),
    Case("replay", "2 MB log", lambda scale: _own("replay", scale), _slider("cap", 100, 5000)),
    Case("audit", "50 rule files", lambda scale: _own("audit", scale), _slider("requests", 1, 1000)),
    Case("budget", "cannot grow: the usual sizes", lambda _: {}, _slider("test_tokens", 6000, 7000), (1,)),
    Case(
        "budget",
        "cannot grow: the largest sizes",
        lambda _: _HEAVIEST_DAY | {"search_files": 8},
        _slider("test_tokens", 6000, 7000),
        (1,),
    ),
    Case("evidence", "cannot grow: every topic", lambda _: {}, _slider("rules", 100, 20_000), (1,)),
]


def widget_rows(measure, what, aim=""):
    """A row for each case, from `measure(case, scale)`."""
    assert {case.panel for case in CASES} == set(panels.names()), "every widget needs a case"
    for case in CASES:
        yield Row(f"`{case.panel}`, {what}", case.size, [measure(case, scale) for scale in case.scales], aim)
