"""Direction and punctuation as JupyterLab really draws them, in notebooks that it does not trust."""

import nbformat
import pytest
from support.course import SAMPLE, answered_notebook, course_env, sample_course
from support.course_kernel import offline_kernel
from support.course_lab import jupyterlab
from support.course_nbgrader import nbgrader

# The left edges of the first and last characters of an element, and its own edges.
ENDS = """(element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  const x = (node, at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  };
  const last = nodes.at(-1), box = element.getBoundingClientRect();
  return { first: x(nodes[0], 0), last: x(last, last.data.trimEnd().length - 1), left: box.left, right: box.right };
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    root = sample_course(tmp_path_factory.mktemp("course"))
    nbgrader(root, "generate_assignment", SAMPLE)
    with offline_kernel(course_env(root)) as kernel:
        for lang in ("he", "ar", "zh-Hant"):
            notebook = nbformat.read(root / "course" / lang / f"{SAMPLE}.ipynb", 4)
            assignment = kernel.run(answered_notebook(root, SAMPLE, lang, "wrong"), root)
            notebook.cells += [cell for cell in assignment.cells if cell.id.startswith(("newest", "quiet", "resent"))]
            nbformat.write(notebook, root / f"{lang}.ipynb")
    hurried = answered_notebook(root, SAMPLE, "he", "wrong")
    hurried.cells = [cell for cell in hurried.cells if cell.id in ("setup", "newest", "newest-test")]
    nbformat.write(hurried, root / "exercises/he/בלי שפה.ipynb")
    with jupyterlab(root, tmp_path_factory.mktemp("jupyter")) as url:
        yield url


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1100, "height": 3000})
    page.set_default_timeout(90_000)
    yield page
    page.close()


def story(page, url, lang):
    page.goto(url(f"doc/tree/{lang}.ipynb"))
    page.locator(".ctxlab-check").first.wait_for()
    cell = page.locator(".jp-RenderedMarkdown", has=page.locator("table"))
    cell.locator("pre").wait_for()
    assert cell.locator("mjx-container").count() == 0
    assert all(amount in cell.inner_text() for amount in ("$3.00", "$15.00"))
    assert "*" not in cell.inner_text()
    assert cell.locator("strong").count() == 1
    return cell


@pytest.mark.parametrize("lang", ["he", "ar"])
def test_prose_runs_right_to_left_and_code_left_to_right(page, url, lang):
    cell = story(page, url, lang)
    for element in [*cell.locator("code").all(), *page.locator(".ctxlab-check pre").all()[:3]]:
        ends = element.evaluate(ENDS)
        assert ends["first"] < ends["last"], element.inner_text()
    for selector in ("h2", "blockquote p", "li", "th", "tr:last-child td:last-child"):
        ends = cell.locator(selector).first.evaluate(ENDS)
        assert ends["first"] > ends["last"], selector
        assert ends["right"] - ends["first"] < 30, selector
    ends = page.locator(".ctxlab-check").first.evaluate(ENDS)
    assert ends["right"] - ends["first"] < 50


def test_chinese_has_no_stray_spaces_and_hints_open_one_at_a_time(page, url):
    assert "而這個請求" in story(page, url, "zh-Hant").inner_text()
    check = page.locator(".ctxlab-check").first
    assert "最小的例子" not in check.inner_text()
    check.locator("summary").first.click()
    assert "最小的例子" in check.inner_text()
    assert "往回數" not in check.inner_text()


def test_checks_are_in_the_notebooks_language_without_its_language_cell(page, url):
    page.goto(url("lab/tree/exercises/he/בלי שפה.ipynb"))
    page.locator("#jp-main-statusbar", has_text="Idle").wait_for()
    page.locator(".jp-CodeCell .cm-content:visible", has_text="import ctxlab").click()
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    assert "שמרתם את הישנות ביותר" in page.locator(".ctxlab-check:visible").inner_text()


def test_the_formgrader_lists_the_assignment(page, url):
    page.goto(url("formgrader"))
    assert "draft" in page.locator("tr", has_text=SAMPLE).inner_text()
