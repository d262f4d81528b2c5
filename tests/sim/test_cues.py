import pytest

from ctxlab import sim
from ctxlab.errors import InputError
from ctxlab.i18n import LANGUAGES
from ctxlab.sim import cues

FACTS = sim.scenario("lost-rule", "en").facts
RULE, BOTH = {"migrations"}, {"migrations", "migrations.why"}


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ＵＴＣ, Café!", "utc cafe"),
        ("\u200fשָׁלוֹם־לך", "שלומ לכ"),
        ("إِلَـــى آخر قاعدة", "الي اخر قاعده"),
        ("don’t", "dont"),
    ],
)
def test_spellings_of_one_word_are_normalised_alike(typed, plain):
    assert cues.normalise(typed) == plain


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Don't touch old migrations.", RULE),
        ("Schema changes go in a NEW migration. The others were deployed long ago.", BOTH),
        ("אל תיגעו במיגרציות הישנות", RULE),
        ("אסור לשנות את המיגרציות, כי הן רצו בפרודקשן", BOTH),
        ("لا تلمس ملفات الترحيل القديمة", RULE),
        ("ممنوع العبث بالترحيلات لأنها تعمل في الإنتاج", BOTH),
        ("舊的遷移檔不能動", RULE),
        ("别改旧的迁移，因为线上已经用了。", BOTH),
        ("別改舊的migration", RULE),
        ("We talked about migrations. It is never sunny.", set()),
        ("The immigration office is not open.", set()),
        ("There are notes on the migration.", set()),
        ("It has already run in production.", set()),
    ],
)
def test_a_paraphrase_states_the_rule_and_its_reason_apart(text, parts):
    assert cues.stated(text, FACTS) == parts


@pytest.mark.parametrize(
    "text",
    [
        "migration never live",
        "migrations new production database",
        "מיגרציה אסור פרודקשן",
        "ترحيل ممنوع إنتاج",
        "遷移 禁止 正式",
    ],
)
def test_keywords_name_a_fact_but_do_not_state_it(text):
    assert cues.stated(text, FACTS) == set()
    assert cues.named(text, FACTS) == BOTH


@pytest.mark.parametrize("name", sim.scenario_names())
@pytest.mark.parametrize("separator", [" ", ", ", "\n"])
def test_a_dump_of_the_cues_states_nothing(name, separator):
    facts = sim.scenario(name, "en").facts
    dump = separator.join(group[0].rstrip("*") for fact in facts for group in (*fact.cues, *fact.reason_cues))
    assert cues.stated(dump, facts) == set()


@pytest.mark.parametrize("name", sim.scenario_names())
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_facts_in_any_language_are_stated_on_the_english_page(name, lang):
    facts = sim.scenario(name, "en").facts
    text = "\n".join(f"{fact.text} {fact.reason}" for fact in sim.scenario(name, lang).facts)
    assert cues.stated(text, facts) == {part for fact in facts for part in fact.parts}


def test_a_focus_names_a_subject_or_a_kind_and_says_what_matched():
    assert cues.naming("keep the migrations", FACTS) == {"migrations": ("migration",)}
    assert cues.named("the rules, and why", FACTS) == BOTH
    assert cues.named("keep everything important", FACTS) == set()


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit"):
        cues.stated("a" * (cues.MAX_CHARACTERS + 1), FACTS)
