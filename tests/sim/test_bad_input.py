import re

import pytest

import ctxlab
from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.i18n import LANGUAGES, UnknownLanguage

SCRIPTS = {"he": "[א-ת]", "ar": "[ء-ي]", "zh-Hant": "[一-鿿]", "zh-Hans": "[一-鿿]", "en": "[a-z]"}
GAME = sim.random_scenario()

MISTAKES = {
    "negative size": (lambda: sim.Read("a.py", -5), "`tokens`.*`-5`"),
    "size as text": (lambda: sim.Run("make", "9k"), "`tokens`.*9k"),
    "not a number": (lambda: sim.Idle(float("nan")), "`minutes`"),
    "empty focus": (lambda: sim.Compact("  "), ""),
    "unknown file": (lambda: sim.run([sim.Read("a.py")]), "`a.py`.*`tokens`"),
    "unknown fact": (lambda: sim.run([sim.Reply(needs="tabs")]), "tabs"),
    "unknown profile": (lambda: sim.run([], profile="2m"), "'200k', '1m'"),
    "unknown option": (lambda: sim.run([], window=5), "profile"),
    "unknown event": (lambda: sim.event_from({"do": "fly"}), "read"),
    "missing field": (lambda: sim.event_from({"do": "read"}), "`path`"),
    "not an event": (lambda: sim.run(["read"]), "sim.Read"),
    "share above one": (lambda: sim.Assumptions(summary_loss=30), "`summary_loss`"),
    "nothing to rewind": (lambda: sim.run([sim.Rewind()]), ""),
    "no decision": (lambda: sim.compare([sim.Reply()]), "sim.Decision"),
    "policy raises": (lambda: sim.run(GAME, lambda seen: seen.usde), "AttributeError.*usde"),
    "policy returns nothing": (lambda: sim.run(GAME, lambda seen: None), "None.*continue, compact"),
    "policy is a move": (lambda: sim.run(GAME, "clear"), r"\(\)"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_the_message_names_the_fault_in_the_students_language(name):
    attempt, names = MISTAKES[name]
    messages = set()
    for lang, script in SCRIPTS.items():
        ctxlab.use(lang)
        with pytest.raises(InputError, match=names or script) as raised:
            attempt()
        assert re.search(script, str(raised.value))
        messages.add(str(raised.value))
    assert len(messages) >= 4


def test_an_unknown_language_lists_the_known_ones():
    ctxlab.use("HE")
    with pytest.raises(UnknownLanguage, match=SCRIPTS["he"]) as raised:
        ctxlab.use("klingon")
    assert all(code in str(raised.value) for code in LANGUAGES)


def test_a_policy_may_spell_a_move_as_a_command():
    assert sim.run(GAME, lambda seen: "/Clear") == sim.run(GAME, sim.always("clear"))
