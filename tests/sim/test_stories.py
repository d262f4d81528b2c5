import shutil

import pytest

from ctxlab import sim
from ctxlab.authoring import scenarios
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES

# The compactions, the mistakes and the stop with which each story is told.
PLOTS = {
    "auth-bug": ([], [], ""),
    "long-refactor": (["auto"], [("retry.why", "summarised")], ""),
    "lost-rule": (["auto"], [("migrations", "summarised")], ""),
    "rejected-approach": (["manual"], [("cache", "summarised")], ""),
    "hand-edit": ([], [("shipping/rates.py", "changed")], ""),
    "giant-log": ([], [], ""),
    "thrashing": (["auto"] * 3, [], "thrashing"),
}
WINNERS = {
    "auth-bug": {"clear"},
    "long-refactor": {"compact", "note"},
    "lost-rule": {"continue"},
    "rejected-approach": {"rewind"},
    "hand-edit": {"continue"},
    "giant-log": {"delegate"},
}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", PLOTS)
def test_the_default_seed_tells_the_story(name, lang):
    scenario = sim.scenario(name, lang)
    told = sim.run(scenario)
    mistakes = [(mistake.fact, mistake.how) for mistake in told.mistakes]
    assert ([one.trigger for one in told.compactions], mistakes, told.stopped) == PLOTS[name]
    needed = {part.partition(".")[0] for event in scenario.events for part in getattr(event, "needs", ())}
    assert {f"wrong.{fact}" for fact in needed} <= scenario.texts.keys()


@pytest.mark.parametrize("options", [{}, {"dilution": 0}])
@pytest.mark.parametrize("name", WINNERS)
def test_each_situation_has_its_own_best_move(name, options):
    results = sim.compare(name, seeds=12, assumptions=sim.Assumptions(**options))
    assert sim.best_moves(results)[0] in WINNERS[name]


def test_the_built_scenarios_are_up_to_date(root):
    assert [path for path, data in scenarios.outputs(root).items() if path.read_bytes() != data] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("scenario.toml", 'say = "ask"', 'say = "aks"', "needs the block 'say.aks'"),
        ("scenario.toml", 'do = "read"', 'do = "raed"', "Choose one of"),
        ("scenario.toml", '"grams", "api"', '"gram", "api"', "cannot be `'gram'`"),
        ("scenario.toml", "tokens = 1300", "size = 1300", "wrong key"),
        ("scenario.toml", "requests = 8", "steps = 8", "needs 'requests'"),
        ("scenario.toml", "[facts]", "[facts", "line"),
        ("scenario.toml", '{ do = "prompt", say = "receipt" }', '{ do = "reply", say = "receipt" }', "before a prompt"),
        ("he.md", "\nעגלה, סל", "", "as many lines"),
        ("he.md", "\nעגלה, סל", "\nמזוודה", "each line of 'cues.show'"),
    ],
)
def test_an_authors_mistake_is_named(root, tmp_path, file, old, new, message):
    others = shutil.ignore_patterns(*(set(sim.scenario_names()) - {"hand-edit"}))
    path = shutil.copytree(root / "course/scenarios", tmp_path / "course/scenarios", ignore=others) / "hand-edit" / file
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(CourseError, match=message):
        scenarios.outputs(tmp_path)
