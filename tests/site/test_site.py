"""The real site: one strict build, served under a sub-path. `reader` fails on any error or outside request."""

import json
import re
import shutil
from urllib.parse import quote, unquote, urljoin, urlsplit

import nbformat
import pytest
from playwright.sync_api import expect
from support.course import ROOT, load_lessons
from support.course_nbgrader import marks, nbgrader, submit
from support.site import ASK, PATIENCE, SUB_PATH, Server, build_site, reader, run_cell, visit, write_code
from support.site_secrets import published_text, secrets
from support.widget_checks import answers_a_click, leftovers, runs_left_to_right

from ctxlab import panels, tokens
from ctxlab.authoring.answers import load_answers
from ctxlab.i18n import LANGUAGES, translator
from ctxlab.publishing import npm
from ctxlab.publishing.model import url_of
from ctxlab.publishing.notebooks import has_sandbox

SANDBOXES = [name for name in panels.names() if has_sandbox(name)]
MARKUP = '<img src=x onerror="window.ran=1">'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(ROOT, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def server(site):
    with Server(site) as server:
        yield server


@pytest.fixture(scope="module")
def lessons():
    return load_lessons(ROOT)


@pytest.fixture(scope="module")
def lesson(lessons):
    """One with a lesson page and an assignment."""
    return next(lesson for lesson in lessons if lesson.cells and lesson.assignment and lesson.slug > "02")


def first_function(lesson):
    return next(one for one in lesson.exercises.values() if one.graded and one.kind == "function")


def editor_of(page, exercise):
    return page.locator(f'[data-exercise="{exercise.key}"] [data-check]')


def fetched(server, site, *lazy_names):
    """Whether the browser has asked for any of these on-demand files."""
    lazy = json.loads((site / "assets/python/manifest.json").read_bytes())["lazy"]
    urls = {f"assets/python/{file['url']}" for name, file in lazy.items() if any(one in name for one in lazy_names)}
    assert urls
    return any(path in urls for path, _, _ in server.sent)


def test_every_language_has_every_page_and_every_link_stays_inside_the_site(site, lessons):
    paths = ["index", "guide", "cheat-sheet", "glossary", "downloads", "lessons/index"]
    paths += [f"sandbox/{name}" for name in SANDBOXES]
    paths += [f"lessons/{one.slug}" for one in lessons if one.cells]
    paths += [f"assignments/{one.slug}" for one in lessons if one.assignment]
    for lang, language in LANGUAGES.items():
        for path in paths:
            page = (site / url_of(lang, path) / "index.html").read_text("utf-8")
            assert f'<html lang="{language.site}"' in page and f'<body dir="{language.direction}"' in page
            assert page.count("<h1") == 1, (lang, path)
    for file in site.rglob("index.html"):
        base = f"{SUB_PATH}{file.relative_to(site).as_posix()}"
        for tag, address in set(re.findall(r'<(\w+)[^>]*? (?:href|src)="([^"]+)"', file.read_text("utf-8"))):
            if not (tag == "a" and urlsplit(address).scheme):
                target = unquote(urlsplit(urljoin(base, address)).path)
                assert target.startswith(SUB_PATH) and (site / target.removeprefix(SUB_PATH)).exists(), (file, address)


def test_an_exercise_says_how_long_an_answer_to_expect_in_the_readers_language(site, lessons):
    exercise = next(
        one for lesson in lessons for one in lesson.exercises.values() if one.graded and len(one.lines) == 1
    )
    sentence = translator("zh-Hant").plural("About {n} line of code.", "About {n} lines of code.", *exercise.lines)
    assert "#" not in exercise.stub
    assert sentence in (site / "zh-Hant/assignments" / exercise.lesson / "index.html").read_text("utf-8")


def test_nothing_from_solutions_is_published(site, lessons):
    text, secret = published_text(site), secrets(ROOT)
    assert [one[:80] for one in secret.answers + secret.never if one in text] == []
    for lesson in filter(lambda one: one.assignment, lessons):
        download = site / "notebooks/he/assignments" / f"{lesson.slug}.ipynb"
        assert download.read_bytes() == lesson.assignment_path("he").read_bytes()


def test_the_front_page_shows_a_window_filling_on_a_phone(browser, server):
    with reader(browser, server, 360, 640) as page:
        window = visit(page, "ar/").locator(".course-window")
        expect(window.locator(".course-squares")).to_be_in_viewport(ratio=1)
        expect(window).to_have_attribute("data-stage", "fill")
        page.wait_for_function("document.querySelectorAll('.course-squares .is-on').length > 40")
        page.emulate_media(reduced_motion="reduce")
        visit(page, "he/")
        expect(window.get_by_role("button")).to_have_text(translator("he").within("player", "Play"))
        assert window.get_attribute("data-stage") == "full"


def test_a_lesson_is_live_at_once_and_runs_right_to_left_around_its_code(browser, server, lesson):
    with reader(browser, server) as page:
        server.sent.clear()
        visit(page, f"he/lessons/{lesson.slug}/")
        assert page.locator(".ctx").count() == page.locator("[data-frame]").count() > 0
        assert answers_a_click(page.locator(".ctx[data-panel=quiz]").first)
        assert not runs_left_to_right(page.locator("h1"))
        assert runs_left_to_right(page.locator("article > p code", has_text=re.compile(r"^/\w+$")).first)
        assert runs_left_to_right(page.locator(".cm-line").first)
        assert not [path for path, _, _ in server.sent if path.startswith("assets/python/")]
        page.locator(".course-languages summary").click()
        page.get_by_role("link", name="العربية").click()
        assert page.url.endswith(f"{SUB_PATH}ar/lessons/{lesson.slug}/")


@pytest.mark.parametrize("name", SANDBOXES)
def test_every_widget_answers_a_click(browser, server, name):
    with reader(browser, server, 360, 800) as page:
        widget = visit(page, f"ar/sandbox/{name}/").locator(".ctx")
        assert answers_a_click(widget)
        assert leftovers(widget) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_browser_computes_the_same_frames_as_cpython(browser, server, site):
    frames = [json.loads(path.read_bytes()) for path in sorted(site.glob("assets/frames/*.json"))]
    frames = [frame for frame in frames if frame["lang"] == "he"]
    assert {frame["panel"] for frame in frames} == set(panels.names())
    with reader(browser, server) as page:
        visit(page, "he/glossary/")
        server.sent.clear()
        for name in SANDBOXES:
            if name != "lens":
                page.evaluate(ASK, ["forWidgets", {"method": "compute", "panel": name, "inputs": {}}])
        assert not fetched(server, site, "vocabulary", "rarely_used", "/ar.mo")
        for frame in frames:
            name, inputs = frame["panel"], frame["inputs"]
            live = page.evaluate(ASK, ["forWidgets", {"method": "compute", "panel": name, "inputs": inputs}])
            assert frame == panels.compute(name, inputs, "he")
            assert live == frame, (name, inputs)
        assert fetched(server, site, "vocabulary")


def test_the_browser_gives_tiktokens_ids_and_names_a_typo_within_the_download_budget(browser, server, site):
    text = " ".join((ROOT / f"site/pages/guide/{lang}.md").read_text("utf-8") for lang in ("en", "he", "ar", "zh-Hant"))
    ids = [tokens.encode(text, name) for name in tokens.ENCODINGS]
    code = f"from ctxlab import tokens\n[tokens.encode({text!r}, name) for name in tokens.ENCODINGS] == {ids}"
    with reader(browser, server) as page:
        server.sent.clear()
        visit(page, "he/lessons/01-tokens/")
        reply = page.evaluate(ASK, ["forReader", {"method": "run", "earlier": [], "code": code}])
        assert reply["outputs"] == [{"kind": "text", "text": "True\n"}]
        assert sum(size for _, _, size in server.sent) < 7_500_000
        reply = page.evaluate(ASK, ["forReader", {"method": "run", "earlier": [], "code": "whille True:\n  pass"}])
        assert "Did you mean 'while'?" in reply["outputs"][0]["text"]
        assert not fetched(server, site, "rarely_used")


def test_every_cell_runs_alone_and_every_reference_passes_in_the_browser(browser, server, site, lessons):
    with reader(browser, server) as page:
        visit(page, "he/glossary/")
        for lesson in lessons:
            earlier = ["import ctxlab"]
            for code in (cell.source for cell in lesson.cells if cell.kind == "code"):
                reply = page.evaluate(ASK, ["forReader", {"method": "run", "earlier": earlier, "code": code}])
                assert "error" not in [output["kind"] for output in reply["outputs"]], (lesson.slug, code, reply)
                earlier.append(code)
            for one in filter(lambda one: one.kind in ("function", "text"), lesson.exercises.values()):
                request = {
                    "method": "run",
                    "earlier": ["import ctxlab", one.given.source if one.given else ""],
                    "code": load_answers(lesson, one, "he").reference,
                    "then": f'ctxlab.check("{one.key}")',
                }
                reply = page.evaluate(ASK, ["forReader", request])
                assert reply["outputs"][-1].get("metadata", {}).get("ctxlab", {}).get("passed"), (one.key, reply)


def test_the_last_cell_can_be_edited_and_run_first(browser, server, lesson):
    with reader(browser, server) as page:
        cell = visit(page, f"he/lessons/{lesson.slug}/").locator(".course-cell:has(.is-demo)").last
        cell.locator("[data-do=edit]").click()
        added = f"\nimport calendar\nprint({MARKUP!r}, calendar.isleap(2028))\nctxlab.show('evidence')"
        write_code(cell, cell.get_attribute("data-code") + added)
        output = run_cell(cell)
        expect(output).to_contain_text(f"{MARKUP} True")
        assert answers_a_click(output.locator(".ctx[data-panel=evidence]").last)


def test_an_endless_loop_is_stopped_and_the_code_is_kept(browser, server, lesson):
    exercise = first_function(lesson)
    loop = f"def {exercise.id}(*given):\n    while True:\n        print('again')"
    with reader(browser, server) as page:
        page.clock.install()
        cell = editor_of(visit(page, f"assignments/{lesson.slug}/"), exercise)
        expect(run_cell(cell).locator(".ctxlab-check")).to_be_visible()
        write_code(cell, loop)
        cell.locator("[data-do=run]").click()
        while cell.get_attribute("aria-busy") == "true":
            page.clock.fast_forward(5_000)
        expect(cell.get_by_role("status")).to_contain_text("loop that never ends")
        cell.locator("[data-do=run]").click()
        cell.locator("[data-do=stop]").click()
        expect(cell.get_by_role("status")).to_have_text("Stopped. Your code is still here.")
        assert cell.locator(".cm-line").all_inner_texts() == loop.split("\n")
        write_code(cell, load_answers(lesson, exercise).reference)
        run_cell(cell)
        expect(page.locator(".course-exercise.is-passed")).to_have_count(1)


def test_a_waiting_run_can_be_stopped_and_keeps_its_pass(browser, server, lesson):
    exercise = first_function(lesson)
    with reader(browser, server) as page:
        page.add_init_script(f"localStorage['ctxlab.answer.{exercise.key}'] = '{{\"passed\": true}}'")
        page.clock.install()
        cell = editor_of(visit(page, f"assignments/{lesson.slug}/"), exercise)
        page.evaluate(
            f"one => void ({ASK})(one)", ["forReader", {"method": "run", "earlier": [], "code": "while 1: 0"}]
        )
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        cell.locator("[data-do=run]").click()
        cell.locator("[data-do=stop]").click()
        expect(cell).to_have_attribute("aria-busy", "false")
        expect(page.locator(".course-exercise.is-passed")).to_have_count(1)


def test_work_survives_a_reload_another_language_and_a_second_tab(browser, server, lesson):
    exercise = first_function(lesson)
    path = f"assignments/{lesson.slug}/"
    with reader(browser, server) as page:
        other = visit(page.context.new_page(), f"ar/{path}")
        visit(page, f"he/{path}")
        write_code(editor_of(page, exercise), "# from the first tab")
        page.locator("[data-do=hint]").first.click()
        other.locator("textarea").first.fill(MARKUP)
        expect(editor_of(other, exercise).locator(".cm-content")).to_have_text("# from the first tab")
        expect(page.locator("textarea").first).to_have_value(MARKUP)
        visit(page, f"zh-Hant/{path}")
        expect(editor_of(page, exercise).locator(".cm-content")).to_have_text("# from the first tab")
        expect(page.locator(".course-hints li:visible")).to_have_count(1)
        expect(page.locator("textarea").first).to_have_value(MARKUP)
        expect(visit(page, "lessons/").locator(".course-progress .is-passed")).to_have_count(1)


def test_storage_is_data_and_a_refusal_to_store_is_shown(browser, server, lesson):
    exercise = first_function(lesson)
    key = f"ctxlab.answer.{exercise.key}"
    with reader(browser, server) as page:
        cell = editor_of(visit(page, f"assignments/{lesson.slug}/"), exercise)
        for damaged in ("{", "[1]", "null", '{"text": 5, "hints": "9", "passed": "yes"}'):
            page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, damaged])
            visit(page, f"assignments/{lesson.slug}/")
            expect(cell.locator(".cm-content")).to_contain_text(f"def {exercise.id}(")
            assert page.locator(".is-passed, .course-hints li:visible").count() == 0
        # As the first release wrote it, with a field of some later one.
        stored = {"format": 1, "text": MARKUP, "passed": True, "hints": 1, "later": 7}
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(stored)])
        visit(page, f"assignments/{lesson.slug}/")
        expect(cell.locator(".cm-content")).to_have_text(MARKUP)
        assert page.evaluate("window.ran") is None
        write_code(cell, "x = 1")
        assert json.loads(page.evaluate("(key) => localStorage[key]", key)) == stored | {
            "text": "x = 1",
            "passed": False,
        }
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
        write_code(cell, "x = 2")
        expect(page.get_by_text("not saving this answer")).to_be_visible()


def test_stock_nbgrader_grades_the_downloaded_notebooks(browser, server, lessons, lesson, tmp_path):
    quiz = next(one for one in lessons if any(exercise.kind == "choice" for exercise in one.exercises.values()))
    shutil.copy(ROOT / "nbgrader_config.py", tmp_path)
    chosen = {one.slug: one for one in (lesson, quiz)}.values()
    with reader(browser, server) as page:
        for one in chosen:
            visit(page, f"he/assignments/{one.slug}/")
            for exercise in filter(lambda exercise: exercise.graded, one.exercises.values()):
                answer = load_answers(one, exercise, "he").reference
                card = page.locator(f'[data-exercise="{exercise.key}"]')
                if exercise.kind == "written":
                    card.locator("textarea").fill(answer)
                elif exercise.kind == "choice":
                    card.locator(f"input[value='{answer}']").check()
                else:
                    write_code(card, answer)
            with visit(page, f"ar/assignments/{one.slug}/").expect_download() as download:
                page.locator("[data-do=download]").click()
            assert download.value.suggested_filename == f"{one.slug}.ipynb"
            notebook = nbformat.read(download.value.path(), 4)
            nbformat.validate(notebook)
            submit(tmp_path, "reader", one.slug, notebook)
            shutil.copytree(ROOT / "solutions" / one.slug, tmp_path / "solutions" / one.slug)
    nbgrader(tmp_path, "generate_assignment", "*", content_of=ROOT)
    nbgrader(tmp_path, "autograde", "*", content_of=ROOT)
    for one in chosen:
        has_written = any(exercise.kind == "written" for exercise in one.exercises.values())
        assert marks(tmp_path, "reader", one.slug) == (one.points, one.points, has_written)


def test_a_sandbox_keeps_its_state_in_the_address_and_takes_it_as_data(browser, server):
    with reader(browser, server) as page:
        box = visit(page, "he/sandbox/lens/").locator(".ctx textarea").first
        box.fill(MARKUP)
        page.wait_for_url(re.compile("#state=.*onerror"))
        page.locator(".course-languages summary").click()
        page.get_by_role("link", name="English").click()
        expect(box).to_have_value(MARKUP)
        assert "/he/" not in page.url
        expect(page.locator("[data-do=copy]")).to_be_visible()
        page.goto(f"sandbox/lens/#state={quote(json.dumps({MARKUP: 1}))}")
        expect(page.locator(".ctx-error")).to_contain_text("<img")
        page.goto("sandbox/lens/#state=%7Bbroken")
        expect(page.locator("figure > .course-status")).to_contain_text("cannot be read")
        assert page.evaluate("window.ran") is None and page.locator("article img").count() == 0


def test_no_copy_button_is_offered_without_a_clipboard(browser, server):
    with reader(browser, server) as page:
        page.add_init_script("delete Navigator.prototype.clipboard")
        expect(visit(page, "sandbox/evidence/").locator("[data-do=copy]")).to_be_hidden()


DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector(".course-drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_dropped_log_is_replayed_and_leaves_no_trace(browser, server):
    usage = {"input_tokens": 3, "cache_creation_input_tokens": 77_700, "output_tokens": 9}
    reply = {"id": "m", "model": "claude-opus-5-5", "usage": usage, "content": [{"type": "text", "text": "Done."}]}
    records = [
        {"type": "user", "uuid": "a", "message": {"role": "user", "content": "my-private-words"}},
        {"type": "assistant", "uuid": "b", "parentUuid": "a", "requestId": "r", "message": reply},
    ]
    with reader(browser, server) as page:
        visit(page, "sandbox/replay/")
        sent = []
        page.context.on("request", lambda request: sent.append(f"{request.method} {request.url}"))
        page.locator("input[type=file]").set_input_files({"name": "a.txt", "mimeType": "", "buffer": b"No log."})
        expect(page.locator("figure > .course-status[data-tone=bad]")).to_contain_text("a.txt")
        page.evaluate(DROP, ["שיחה 1.jsonl", "\n".join(map(json.dumps, records))])
        expect(page.locator(".ctx")).to_contain_text("77.7K")
        assert page.url == f"{server.url}sandbox/replay/"
        assert "private" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
        assert [one for one in sent if not one.startswith(f"GET {server.url}assets/") or "?" in one] == []


PROBES = {
    # What is typed, and what the first result must then show.
    "he": {
        "דחיסה": "דחיסה",
        "וכשהדחיסה": "דחיס",
        "דְּחִיסָה": "דחיסה",
        "ולמטמון": "מטמון",
        "מגדרים": "המגדרים",
        "חלון הקשר": "הקשר",
        "/compact": "/compact",
    },
    "ar": {
        "سياق": "سياق",
        "والسياق": "سياق",
        "السِّيَاق": "سياق",
        "الـسـياق": "سياق",
        "افتراض": "فتر",
        "اسناد": "إسناد",
        "/rewind": "/rewind",
    },
    "zh-Hant": {"壓縮": "壓縮", "無痕視窗": "無痕視窗", "快取": "快取", "摘要 壓縮": "摘要", "/clear": "/clear"},
    "zh-Hans": {"缓存": "缓存"},
    "en": {"Compacti": "ompacti", "/btw": "/btw", "CLAUDE.md": "CLAUDE.md"},
}


@pytest.mark.parametrize("lang", PROBES)
def test_search_finds_words_in_any_form_and_stays_in_the_language(browser, server, lang):
    with reader(browser, server) as page:
        visit(page, url_of(lang, "glossary")).keyboard.press("/")
        box, results = page.get_by_role("searchbox"), page.locator(".course-search li a")
        for typed, shown in PROBES[lang].items():
            box.fill(typed)
            expect(results.first).to_be_visible()
            assert shown in results.first.inner_text(), typed
            folders = {link.evaluate("a => a.pathname").removeprefix(SUB_PATH).split("/")[0] for link in results.all()}
            assert folders & set(LANGUAGES) == {lang} - {"en"} and (lang == "en" or len(folders) == 1)
        box.fill(MARKUP + " zzzzqq")
        expect(page.locator(".course-search .course-status")).not_to_be_empty()
        box.fill(typed)
        target = results.first.evaluate("a => a.href")
        box.press("Enter")
        page.wait_for_url(target)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_pages_fit_a_phone_and_axe_finds_nothing_serious(browser, server, lessons, lang):
    axe = (npm.install(ROOT / "site/vendor") / "node_modules/axe-core/axe.min.js").read_text("utf-8")
    turn = list(LANGUAGES).index(lang)
    # The languages take turns at the lessons, the other pages, the width and the theme.
    lesson = [one for one in lessons if one.cells and one.assignment][turn]
    others = ["guide", "cheat-sheet", "glossary", "downloads", "lessons/index", "sandbox/index"]
    paths = ["index", f"lessons/{lesson.slug}", f"assignments/{lesson.slug}", *others[turn :: len(LANGUAGES)]]
    width, scheme = 1280 if lang == "en" else 360, "dark" if turn % 2 else "light"
    with reader(browser, server, width, color_scheme=scheme, reduced_motion="reduce") as page:
        for path in paths + ["manual/publishing", "teaching/index"] * (lang == "en"):
            visit(page, url_of(lang, path)).evaluate(axe)
            assert page.locator("body").get_attribute("data-md-color-scheme") == ("slate" if turn % 2 else "default")
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
            found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")["violations"]
            serious = [
                (one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")
            ]
            assert serious == [], path


@pytest.mark.parametrize("lang", ["en", "he", "zh-Hans"])
def test_no_table_scrolls_on_a_phone_and_no_short_code_is_split(browser, server, lang):
    faults = """[
      ...[...document.querySelectorAll(".course-table:not(figure *)")].filter((t) => t.scrollWidth > t.clientWidth),
      ...[...document.querySelectorAll("code.is-short")].filter((one) => one.getClientRects().length > 1),
    ].map((one) => one.innerText)"""
    with reader(browser, server, 360, java_script_enabled=False) as page:
        for path in ["assignments/06-clear-or-continue", *["teaching/index"] * (lang == "en")]:
            page.goto(url_of(lang, path))
            assert page.locator(".is-stacked").count() and page.evaluate(faults) == []


def test_a_missing_page_leads_home_under_any_sub_path(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        assert page.goto(f"{server.url}he/lessons/gone/").status == 404
        link = page.get_by_role("link", name=translator("he")("There is no such page."))
        expect(link).to_have_attribute("href", f"{server.url}he/", timeout=PATIENCE)


def test_the_menus_open_by_keyboard_on_a_phone(browser, server):
    with reader(browser, server, 360) as page:
        menu = visit(page, "he/guide/").locator(".course-menu")
        expect(menu).to_be_hidden()
        page.locator("header label[for=__drawer]").press("Enter")
        expect(menu).to_be_visible()
        page.locator(".course-languages summary").focus()
        for key in ("Enter", "Tab", "Enter"):
            page.keyboard.press(key)
        page.wait_for_url(f"{server.url}guide/")


def test_a_lesson_reads_with_javascript_off(browser, server, lesson):
    with reader(browser, server, 360, java_script_enabled=False) as page:
        page.goto(f"ar/lessons/{lesson.slug}/")
        assert page.locator(".ctx-outline:visible").count() == page.locator("[data-frame]").count() > 0
        expect(page.locator(".course-code pre").first).to_be_visible()
        assert page.locator("article button:visible").count() == 0
        page.locator(".course-languages summary").click()
        expect(page.get_by_role("link", name="עברית")).to_be_visible()


def test_the_cheat_sheet_prints_on_one_page(browser, server):
    with reader(browser, server) as page:
        for lang in LANGUAGES:
            visit(page, url_of(lang, "cheat-sheet"))
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (lang, paper)
