import gettext
import io
import shutil

import pytest
from babel import Locale

from ctxlab.authoring import messages, messages_po
from ctxlab.authoring.messages_extract import Source, extract
from ctxlab.cli import main
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, Language, translator

HEBREW = LANGUAGES["he"]
TOKENS = Source("{n} token", "{n} tokens")


@pytest.fixture
def clone(tmp_path, root):
    (tmp_path / "course/ctxlab").mkdir(parents=True)
    shutil.copy(root / "course/glossary.csv", tmp_path / "course")
    return tmp_path


def write(clone, name, code):
    path = clone / "course/ctxlab" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(code, "utf-8")


def compiled(clone, lang):
    return gettext.GNUTranslations(io.BytesIO(messages.outputs(clone)[clone / messages.COMPILED / f"{lang}.mo"]))


def test_every_way_of_marking_is_found_and_nothing_else(clone):
    write(clone, "sim/a.py", 't("A {x}", x=t("B"))\nself.t.plural("{n} token", "{n} tokens", n)\nt(names["key"])')
    write(clone, "sim/b.py", 't.within("move", "Clear"); N_("C" "D"); InputError("E"); t("F" if x else "G")')
    write(clone, "sim/page.html", '{{ t("H") }} {{ t.plural("{n} day", "{n} days", 2) }} {{ other("no") }}')
    assert extract(clone) == {
        "sim": [
            *map(Source, ["A {x}", "B"]),
            TOKENS,
            Source("Clear", context="move"),
            *map(Source, ["CD", "E", "F", "G", "H"]),
            Source("{n} day", "{n} days"),
        ]
    }


def test_each_panel_is_an_area_and_their_machinery_is_one(clone, monkeypatch):
    monkeypatch.setattr("ctxlab.panels.names", lambda: ("bill", "game"))
    for name in ("panels/bill.py", "panels/game/moves.py", "panels/form.py", "panels/__init__.py", "tokens.py"):
        write(clone, name, 't("A")')
    assert set(extract(clone)) == {"panels.bill", "panels.game", "panels", "tokens"}


def test_sync_adds_and_drops_but_keeps_translations_and_other_areas(clone):
    write(clone, "sim/a.py", 't("New"); t("Kept")')
    write(clone, "logs/a.py", 't("Other")')
    messages.save(clone, HEBREW, "sim", {Source("Kept"): ("נשמר",), Source("Gone"): ("נעלם",)})
    messages.sync(clone, ["sim"])
    assert messages.stored(clone, "he") == {"sim": {Source("New"): (), Source("Kept"): ("נשמר",)}}
    text = (clone / "course/messages/he/sim.po").read_text("utf-8")
    assert "Date" not in text
    assert "#:" not in text
    assert not (clone / "course/messages/zh-Hans").exists()


def test_a_shared_message_is_stored_once_and_survives_a_move(clone):
    translated = {Source("Both"): ("שניהם",)}
    write(clone, "sim/a.py", 't("Both")')
    write(clone, "logs/a.py", 't("Both")')
    messages.save(clone, HEBREW, "sim", translated)
    messages.sync(clone)
    assert messages.stored(clone, "he") == {"sim": translated}
    write(clone, "sim/a.py", "")
    messages.sync(clone, ["sim"])
    assert messages.stored(clone, "he") == {"sim": translated}
    messages.sync(clone)
    assert messages.stored(clone, "he") == {"logs": translated}


@pytest.mark.parametrize("lang", ["he", "ar", "zh-Hant"])
def test_plural_forms_follow_cldr(clone, lang):
    language = LANGUAGES[lang]
    messages.save(clone, language, "sim", {TOKENS: tuple(messages_po.plural_categories(language))})
    catalogue = compiled(clone, lang)
    chosen = [catalogue.ngettext(TOKENS.text, TOKENS.plural, n) for n in range(250)]
    assert chosen == [Locale.parse(language.cldr).plural_form(n) for n in range(250)]
    assert len(set(chosen)) == {"he": 3, "ar": 6, "zh-Hant": 1}[lang]


@pytest.mark.parametrize(
    ("source", "forms", "fault"),
    [
        (Source("Read {path}"), (), "not translated"),
        (Source("Read {path}"), ("קריאה",), "placeholders: {path}"),
        (Source("Read {path}"), ("קריאת {path} {file}",), "placeholders: {path}"),
        (Source("Read {path}"), ("קריאת {path",), "placeholders: {path}"),
        (Source("Type `/clear`"), ("הקלידו /clear",), "code spans: `/clear`"),
        (Source("The context"), ("הקונטקסט",), "write הקשר"),
        (TOKENS, ("טוקן אחד", "{n} טוקנים", ""), "plural forms: one, two, other"),
        (TOKENS, ("טוקן אחד", "שני טוקנים", "{n} טוקנים"), None),
    ],
)
def test_faults_are_named(clone, source, forms, fault):
    write(clone, "sim/a.py", f"t.plural{source[:2]}" if source.plural else f"t({source.text!r})")
    messages.save(clone, HEBREW, "sim", {source: forms})
    found = [line for line in messages.problems(clone) if line.startswith("course/messages/he/sim.po")]
    assert len(found) == bool(fault)
    assert all(fault in line and source.text in line for line in found)


def test_a_translation_that_would_crash_is_left_in_english(clone):
    messages.save(clone, HEBREW, "sim", {Source("Read {path}"): ("קריאת {file}",)})
    assert compiled(clone, "he").gettext("Read {path}") == "Read {path}"


def test_simplified_chinese_is_derived(clone):
    messages.save(clone, LANGUAGES["zh-Hant"], "sim", {Source("Your file {path}"): ("您的檔案 {path}",)})
    assert compiled(clone, "zh-Hans").gettext("Your file {path}") == "你的文件 {path}"


def test_a_bom_and_crlf_change_nothing_and_a_broken_file_is_named(clone):
    messages.save(clone, HEBREW, "sim", {Source("Two\nlines"): ('שתי\n"שורות"',)})
    clean = messages.outputs(clone)
    path = clone / "course/messages/he/sim.po"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert messages.outputs(clone) == clean
    path.write_bytes(path.read_bytes() + b"stray words\n")
    with pytest.raises(CourseError, match=r"sim\.po is not a valid"):
        messages.outputs(clone)


def test_a_long_list_of_gaps_is_one_line(clone):
    write(clone, "sim/a.py", "\n".join(f't("Message {number}")' for number in range(11)))
    assert [line for line in messages.problems(clone, ["sim"]) if "/he/" in line] == [
        "course/messages/he/sim.po: 11 messages not translated"
    ]


def test_a_new_language_needs_only_a_manifest_line_and_text(clone, monkeypatch, capsys):
    polish = Language("pl", "Polski", "ltr", "pl", "pl")
    monkeypatch.setitem(LANGUAGES, "pl", polish)
    monkeypatch.chdir(clone)
    write(clone, "sim/a.py", 't.plural("{n} token", "{n} tokens", n)')
    assert main(["messages"]) == 0
    listed = capsys.readouterr().out
    assert "course/messages/pl/sim.po: '{n} token': not translated" in listed
    assert "“context window” in pl: add a row" in listed
    messages.save(clone, polish, "sim", {TOKENS: ("{n} token", "{n} tokeny", "{n} tokenów", "{n} tokena")})
    catalogue = compiled(clone, "pl")
    assert catalogue.ngettext(TOKENS.text, TOKENS.plural, 22) == "{n} tokeny"
    assert catalogue.pgettext("number symbol", ".") == ","


def test_an_unknown_area_is_refused(clone):
    write(clone, "sim/a.py", 't("A")')
    with pytest.raises(CourseError, match="Choose from: sim"):
        messages.sync(clone, ["simm"])


@pytest.mark.parametrize("lang", [code for code in LANGUAGES if code != "en"])
def test_the_installed_catalogues_are_used(lang):
    message = "There is no language {given}. Choose one of: {known}."
    assert translator(lang)(message) != message


def test_arabic_numbers_keep_latin_digits_and_symbols():
    assert translator("ar").number(1234567.5, 1) == "1,234,567.5"


def test_sync_keeps_a_translators_draft_and_comment(clone):
    write(clone, "sim/a.py", 't("Draft")')
    messages.sync(clone)
    path = clone / "course/messages/he/sim.po"
    entry = '# Ask about this one.\n#, fuzzy\nmsgid "Draft"\nmsgstr "טיוטה"'
    path.write_text(path.read_text("utf-8").replace('msgid "Draft"\nmsgstr ""', entry), "utf-8")
    messages.sync(clone)
    assert entry in path.read_text("utf-8")
    assert compiled(clone, "he").gettext("Draft") == "Draft"
