"""The shared JavaScript, in a real browser."""

import re

import pytest
from playwright.sync_api import expect
from support.widget_checks import runs_left_to_right
from support.widget_page import blank_page, open_panel, settle

from ctxlab import panels
from ctxlab.widgets.assets import STATIC
from ctxlab.widgets.page import standalone

# A view of its own, around a real frame. Its Python answers only when the test says so.
PROBE = """async ([frame, labels]) => {
  const modules = ["/mount.js", "/dom.js", "/player.js"].map((path) => import(path));
  const [{ mount }, { h }, { player }] = await Promise.all(modules);
  window.asked = [];
  window.accepted = [];
  const lines = labels.map((label) => h("p.probe", label));
  const draw = (ctx) => [player(ctx, { count: 4, interval: 10 }), h("p.at", ctx.state.at), lines];
  window.widget = await mount(document.querySelector("main"), {
    view: { draw, start: () => ({ at: 0 }), styles: ["/styles/base.css"] },
    frame,
    compute: (inputs, say) => new Promise((answer) => asked.push({ inputs, answer, say })),
    onInputs: (inputs) => accepted.push(inputs),
  });
}"""


def probe(page, lang="en", labels=()):
    page.evaluate(PROBE, [panels.compute("evidence", {"topics": []}, lang), list(labels)])


def answer(page, n):
    reply = panels.reply("evidence", page.evaluate(f"asked[{n}].inputs"), "en")
    page.evaluate(f"(reply) => asked[{n}].answer(reply)", reply)


def test_only_the_latest_change_is_drawn_and_the_wait_shows(browser):
    with blank_page(browser) as page:
        probe(page)
        for _ in range(3):
            page.locator("[data-input=rules] input").press("ArrowRight")
        expect(page.locator(".ctx")).to_have_attribute("aria-busy", "true")
        expect(page.locator("[data-input=rules] .field-value")).to_have_text("7.5K")
        page.evaluate("asked[0].say('Loading', 0.5)")
        expect(page.get_by_role("status")).to_contain_text("Loading")
        answer(page, 0)
        answer(page, 1)
        settle(page)
        assert page.evaluate("[asked.length, accepted]") == [2, [{"topics": [], "rules": 7500}]]
        expect(page.get_by_role("status")).to_be_empty()


def test_a_refusal_keeps_the_last_good_frame_and_the_readers_text(browser):
    with open_panel(browser, "lens", "he", inputs={"text": "שלום"}) as page:
        before = page.locator(".count").all_inner_texts()
        page.evaluate("widget.replace({ sample: { a: 1 } })")
        expect(page.get_by_role("alert")).to_contain_text("לא יכול להיות")
        page.locator("textarea").fill("a " * 10_001)
        expect(page.get_by_role("alert")).to_contain_text("20,000")
        assert page.locator(".count").all_inner_texts() == before
        assert len(page.locator("textarea").input_value()) == 20_002
        page.get_by_role("button", name="התחלה מחדש").click()
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(page.locator("textarea")).to_have_value("שלום")


def test_typing_keeps_its_caret_and_never_reaches_the_pages_shortcuts(browser):
    with open_panel(browser, "lens", inputs={"text": "ad"}) as page:
        page.evaluate("() => { window.heard = 0; document.onkeydown = () => { heard++ } }")
        box = page.locator("textarea")
        box.press("Home")
        box.press("ArrowRight")
        for key in "bc":
            page.keyboard.press(key)
            settle(page)
        expect(page.locator(".tokens").first).to_have_text("abcd")
        box.fill("")
        settle(page)
        assert (box.input_value(), page.evaluate("heard")) == ("", 0)


def test_a_slider_survives_redraws_during_a_drag(browser):
    with open_panel(browser, "evidence", inputs={"topics": []}) as page:
        box = page.locator("[data-input=rules] input").bounding_box()
        page.mouse.move(box["x"] + 5, box["y"] + box["height"] / 2)
        page.mouse.down()
        for share in (0.3, 0.7, 1):
            page.mouse.move(box["x"] + share * box["width"], box["y"])
            settle(page)
        assert page.evaluate("widget.frame.values.rules") == 20_000


def test_the_player_plays_steps_and_scrubs_without_python(browser):
    with blank_page(browser) as page:
        probe(page)
        page.get_by_role("button", name="Play").click()
        expect(page.locator(".at")).to_have_text("3")
        page.get_by_role("button", name="Step back").click()
        expect(page.locator(".at")).to_have_text("2")
        page.get_by_role("slider", name="Position").press("Home")
        expect(page.locator(".at")).to_have_text("0")
        assert page.evaluate("asked") == []


def test_figures_and_commands_keep_their_order_in_right_to_left_text(browser):
    labels = [
        "شغّل `/compact` الآن",
        "الفرق -$0.55 أو 12.5% في 2026-11-25",
        "המודל Sonnet 4.6 נעצר ב-167K",
        "GPT-4 (16K)",
    ]
    with blank_page(browser) as page:
        probe(page, "ar", labels)
        figures = page.locator(".probe .figure")
        assert figures.all_inner_texts() == ["-$0.55", "12.5%", "2026-11-25", "167K"]
        lines = page.locator(".probe").all()
        assert all(runs_left_to_right(part) for part in [*figures.all(), page.locator(".probe code"), lines[3]])
        assert not any(runs_left_to_right(line) for line in lines[:3])


def test_the_theme_follows_the_page_and_text_keeps_its_contrast(browser):
    pairs = [(ink, ground) for ink in ("ink", "muted", "accent") for ground in ("surface", "sunken", "accent-soft")]
    pairs += [(ink, f"{tone}-soft") for tone in ("good", "bad", "warn") for ink in (tone, "muted")]
    pairs += [("on-accent", "accent")]

    def luminance(widget, name):
        colour = widget.evaluate("(el, name) => getComputedStyle(el).getPropertyValue('--' + name)", name)[1:]
        channels = [byte / 255 for byte in bytes.fromhex(colour * 2 if colour == "fff" else colour)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    with open_panel(browser, "quiz") as page:
        widget = page.locator(".ctx")
        for light, theme in (("false", "dark"), ("true", "light")):
            page.evaluate("(light) => { document.body.dataset.jpThemeLight = light }", light)
            expect(widget).to_have_attribute("data-theme", theme)
            for pair in pairs:
                low, high = sorted(luminance(widget, name) for name in pair)
                assert (high + 0.05) / (low + 0.05) >= 4.5, (theme, pair)


def test_a_quiz_explains_every_option_only_after_a_choice_by_keyboard(browser):
    with open_panel(browser, "quiz") as page:
        expect(page.get_by_role("button")).to_be_disabled()
        expect(page.locator(".why")).to_have_count(0)
        for key in ("Tab", "ArrowDown", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".verdict")).to_be_focused()
        expect(page.locator(".verdict")).to_contain_text("was right")
        expect(page.locator(".why")).to_have_count(3)


@pytest.mark.parametrize("script", [True, False])
def test_a_single_file_needs_nothing_else_and_keeps_text_as_text(browser, tmp_path, script):
    text = "</script><img src=x><!--"
    path = tmp_path / "lens.html"
    path.write_text(standalone(panels.compute("lens", {"text": text}, "he")), encoding="utf-8")
    with blank_page(browser, java_script_enabled=script) as page:
        page.goto(path.as_uri())
        expect(page.locator(".tokens" if script else ".ctx-outline").first).to_contain_text(text)
        assert page.locator("img, textarea").count() == 0


def test_no_module_writes_markup_or_formats_a_number():
    banned = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|\beval\(|toLocaleString|\bIntl\.")
    assert [path.name for path in STATIC.rglob("*.js") if banned.search(path.read_text("utf-8"))] == []
