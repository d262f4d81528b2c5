"""Every widget in a real JupyterLab, with a real kernel, in Hebrew."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect
from support.course_lab import jupyterlab
from support.widget_checks import answers_a_click, example, leftovers, runs_left_to_right

from ctxlab import panels

NOTEBOOK = "jupyterapp.shell.currentWidget"


def test_each_widget_answers_in_hebrew(browser, tmp_path):
    sources = ['import ctxlab\nctxlab.use("he")', *(f"ctxlab.show({n!r}, **{example(n)!r})" for n in panels.names())]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    nbformat.write(new_notebook(cells=[*map(new_code_cell, sources)], metadata=kernel), tmp_path / "widgets.ipynb")
    with (
        jupyterlab(tmp_path, tmp_path / "home", "--LabApp.expose_app_in_browser=True") as url,
        browser.new_page(viewport={"width": 1280, "height": 1000}) as page,
    ):
        page.set_default_timeout(90_000)
        page.goto(url("lab/tree/widgets.ipynb"))
        page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

        widgets = {name: page.locator(f".ctx[data-panel={name}]") for name in panels.names()}
        for name, widget in widgets.items():
            assert not runs_left_to_right(widget.locator(".ctx-title")), name
            assert widget.evaluate("(root) => getComputedStyle(root).containerType") == "inline-size", name
            assert answers_a_click(widget), name
            assert leftovers(widget) == [], name

        widgets["quiz"].locator("button.primary").click()
        assert runs_left_to_right(widgets["quiz"].locator("code", has_text="/compact"))

        # Outside a widget, these keys would delete the cell and add another.
        lens = widgets["lens"]
        lens.get_by_role("tab").first.click()
        page.keyboard.type("dda")
        lens.locator("textarea").fill("")
        page.keyboard.type("add a")
        expect(lens.locator(".tokens").first).to_have_text("add a", timeout=30_000)
        assert page.locator(".jp-CodeCell").count() == len(sources)
        assert page.locator(".jp-CodeCell").first.inner_text().count("ctxlab.use") == 1

        # Shift+Enter goes on to the next cell, and the widget stays as the reader left it.
        lens.get_by_role("tab").first.click()
        here = page.evaluate(f"{NOTEBOOK}.content.activeCellIndex")
        page.keyboard.press("Shift+Enter")
        page.wait_for_function(f"{NOTEBOOK}.content.activeCellIndex === {here + 1}")
        expect(lens.locator("textarea")).to_have_value("add a")

        page.evaluate("jupyterapp.commands.execute('apputils:change-theme', { theme: 'JupyterLab Dark' })")
        expect(lens).to_have_attribute("data-theme", "dark", timeout=30_000)

        lens.locator("textarea").click()
        with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
            page.keyboard.press("ControlOrMeta+s")

        page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
        lens.locator("textarea").fill("after a restart")
        expect(lens.locator(".ctx-error")).to_have_text(panels.compute("lens", {}, "he")["ui"]["restarted"])

    # What a viewer with no kernel has to show.
    saved = nbformat.read(tmp_path / "widgets.ipynb", 4).cells[1:]
    for name, cell in zip(panels.names(), saved, strict=True):
        [output] = cell.outputs
        assert panels.compute(name, example(name), "he")["title"] in output.data["text/html"]
