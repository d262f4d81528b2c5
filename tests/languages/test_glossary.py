import pytest

from ctxlab.authoring import glossary, glossary_entries
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES

HEADER = "concept,language,term,definition,avoid,note\n"


@pytest.mark.parametrize(
    ("lang", "text", "term"),
    [
        ("he", "הסוכן שוכח את הקונטקסט", "הקשר"),
        ("he", "שלחו את תת-הסוכן", "סוכן משנה"),
        ("he", "הרץ/י את התא", "אתם"),
        ("he", "שלום\u200f", "nothing"),
        ("ar", "اكتب البرومبت هنا", "موجّه"),
        ("ar", "يُحفظ في الكاش", "ذاكرة التخزين المؤقت"),
        ("ar", "بقي ٣ طلبات", "0-9"),
        ("zh-Hant", "清除緩存", "快取"),
        ("zh-Hant", "內存不足", "記憶體"),
        ("zh-Hant", "開始新的會話", "工作階段"),
        ("zh-Hant", "代理調用工具", "呼叫"),
        ("zh-Hant", "這是压縮", "繁體字"),
    ],
)
def test_an_avoided_wording_is_named_with_its_replacement(lang, text, term):
    (problem,) = glossary.problems(text, lang)
    assert f"write {term} " in problem


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("he", "אסימון ההתחברות פג. קלט/פלט ו/או קריאה/כתיבה, בחלון ההקשר."),
        ("ar", "انتهت صلاحية رمز الدخول، والكاشف لم ينبّه العميل."),
        ("zh-Hant", "視窗內存放著中文檔案，用戶端的權杖已過期，結束代碼是 2。"),
        ("zh-Hant", "強調用文字節省空間；這種參數組合的改變量很小；重視頻率。"),
        ("zh-Hant", "這個命令行不通，兩分鐘內存取快取，相信息息相關。"),
        ("zh-Hant", "簡體寫成 `压缩`。\n```text\n緩存\n```"),
    ],
)
def test_legitimate_uses_raise_no_alarm(lang, text):
    assert glossary.problems(text, lang) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_glossary_keeps_its_own_rules(lang):
    entries = glossary_entries.entries(lang)
    assert len(entries) > 30
    assert all(entry.definition and all(entry.terms.values()) for entry in entries)
    for row in glossary.rows(lang).values():
        assert glossary.problems(f"{row.term} {row.definition}", lang) == []


def saved(folder, text):
    (folder / "course").mkdir()
    (folder / glossary.PATH).write_bytes(text.encode())
    return folder


def test_as_a_spreadsheet_saves_it(tmp_path, root):
    rows = (root / glossary.PATH).read_text("utf-8").removeprefix(HEADER).replace(",he,", ",HE,")
    messy = "\ufeff" + (HEADER.title() + ",,,,,\n" + rows + "\n").replace("\n", "\r\n")
    assert glossary.rows("he", saved(tmp_path, messy)) == glossary.rows("he", root)


@pytest.mark.parametrize("separator", ",;\t")
def test_any_separator_title_and_column_order(tmp_path, separator):
    text = "Our terms\n\nNote,Term,Concept,Language,Mine,Avoid,Definition,\n,חלון,window,he,x,,,\n"
    (row,) = glossary.rows("he", saved(tmp_path, text.replace(",", separator))).values()
    assert row == ("window", "he", "חלון", "", "", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER.replace("avoid", "shun"), "It lacks avoid"),
        (HEADER + "a,xx,b", "line 2: There is no language"),
        (HEADER + "a,he,b\na,he,c", "line 3: .* already has a row"),
        (HEADER + "a,he,b,,(", "line 2: missing"),
        (HEADER + "a,he,b,,x|", "matches every text"),
        (HEADER + "a,he,b,one, two,,note", "too many cells"),
    ],
)
def test_a_faulty_file_gets_a_message(tmp_path, text, message):
    with pytest.raises(CourseError, match=message):
        glossary.rows("he", saved(tmp_path, text))
