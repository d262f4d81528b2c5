"""Feedback, the class report and the autograded notebook hold no secret and run nothing of a student's."""

import re

import pytest
from support.grading import SECRET_COMMENT, Classroom, make_zip

from ctxlab.grading import markup

RUN = "document.title='ran'"
HOSTILE = [
    f"<script>{RUN}</script>",
    f'<img src=x onerror="{RUN}">',
    f'<svg onload="{RUN}"></svg>',
    f"[link](javascript:{RUN})",
    '<link rel="stylesheet" href="style.css"><style>body{display:none}</style>',
    "![pixel](http://127.0.0.1/pixel.png)",
    f'</div></pre><iframe srcdoc="<script>parent.{RUN}</script>"></iframe>',
]
HIDDEN_VALUE = re.compile(r"707\d|14142|50013184")


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = Classroom(tmp_path_factory.mktemp("pages") / "course")
    everything = "\n\n".join(HOSTILE)
    hostile = room.work().solve(essay=everything).add(everything, kind="markdown").add(everything, kind="raw")
    kinds = ["text/html", "image/svg+xml", "text/markdown", "application/javascript", "image/png", "text/latex"]
    shown = f"x = {everything!r}\nprint(x)\nfor k in {kinds}: display({{k: x}}, raw=True)\nraise ValueError(x)"
    hostile.add(shown, before="double")
    hostile["essay"]["attachments"] = {"a": {"image/png": f'"><script>{RUN}</script>'}}
    leaky = room.work().solve(wrong=["negate"]).add("print('before', 'hidden tests')", before="double")
    leaky.answer(
        double="seen = []\ndef double(x):\n    print(x); seen.append(x)\n    return 2 * abs(x)",
        square="def square(x):\n    if x < 0:\n        raise type(f'E{x}Error', (Exception,), {})(x)\n    return x * x",
        halve="print(In, seen)\ndisplay(seen)\nraise ValueError(seen)",
    )
    name = "<img src=x onerror=alert(1)>"
    files = {f"{name}_1_assignsubmission_file_/ps1.ipynb": hostile, "leaky_2_assignsubmission_file_/ps1.ipynb": leaky}
    files[f"{name}_3_assignsubmission_file_/{name}.ipynb"] = b""
    room.hostile = next(iter(room.grade(make_zip(room.root.parent / "class.zip", files))))
    return room


def test_feedback_shows_no_hidden_test_however_the_code_repeats_it(room):
    assert HIDDEN_VALUE.search(str([found.get("outputs") for found in room.autograded("leaky").cells]))
    page = room.feedback("leaky").partition("</style>")[2]
    assert not HIDDEN_VALUE.search(page)
    assert SECRET_COMMENT not in page
    assert "HIDDEN TESTS" not in page


def test_feedback_still_says_what_went_wrong(room):
    page = room.feedback("leaky")
    assert "before hidden tests" in page
    assert page.count("A hidden test did not pass.") == 2
    assert 'assert negate(1) == -1\n<span class="error">AssertionError' in page


@pytest.mark.parametrize("which", ["feedback", "report"])
def test_hostile_text_stays_text_even_without_the_content_policy(room, browser, which):
    html = (
        room.feedback(room.hostile)
        if which == "feedback"
        else (room.root / "reports/ps1/report.html").read_text("utf-8")
    )
    unguarded, removed = re.subn(r'<meta http-equiv="Content-Security-Policy"[^>]*>', "", html)
    assert removed == 1
    with browser.new_page() as page:
        requests = []
        page.route("**/*", lambda route: (requests.append(route.request.url), route.abort()))
        page.set_content(unguarded)
        assert not requests
        assert page.title() != "ran"
        assert (
            page.locator("script, iframe, link, svg, [onerror], [onload], [href^=javascript], body style").count() == 0
        )
        text = page.inner_text("main")
    assert "<img src=x onerror=alert(1)>" in text
    assert which == "report" or text.count(f"<script>{RUN}</script>") >= 4


def test_the_notebook_that_the_formgrader_shows_cannot_act(room, browser):
    from nbconvert import HTMLExporter

    exporter = HTMLExporter(template_name="basic")
    html, _ = exporter.from_filename(room.root / "autograded" / room.hostile / "ps1" / "ps1.ipynb")
    with browser.new_page() as page:
        page.route("**/*", lambda route: route.abort())
        page.set_content(html)
        assert page.title() != "ran"
        assert page.locator("script, iframe, link, svg, [onerror], [onload], [href^=javascript]").count() == 0


@pytest.mark.parametrize("source", [source for source in HOSTILE if not source.startswith("[link]")])
def test_each_risky_piece_of_markdown_becomes_a_listing(source):
    assert markup.inert_markdown(source).startswith("```")


@pytest.mark.parametrize(
    "source",
    ["`a<b` and $x<y$", '<div dir="rtl">\n\nשלום <code dir="ltr">x</code>\n\n</div>', "[docs](https://example.org/a)"],
)
def test_ordinary_markdown_is_left_alone(source):
    assert markup.inert_markdown(source) == source
