"""Mounts a panel in a bare page, loaded by URL as on the site, with this process as its Python.

As a script it takes a screenshot:  python tests/support/widget_page.py lens --lang he --width 360 --dark -o lens.png
"""

import argparse
import json
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from ctxlab import panels
from ctxlab.widgets.assets import STATIC

# Every request is answered by a route, so nothing listens here.
ORIGIN = "http://localhost"
PAGE = """<!doctype html><meta charset="utf-8"><title>widget</title><link rel="icon" href="data:,">
<body data-md-color-scheme="{scheme}" style="margin:8px;background:{background}"><main></main>"""
MOUNT = """async (frame) => {
  const [{ mount }, { loadView }] = await Promise.all([import("/mount.js"), import("/load.js")]);
  const compute = async (inputs) => JSON.parse(await window.python(JSON.stringify(inputs)));
  window.widget = await mount(document.querySelector("main"), { view: await loadView(frame.panel), frame, compute });
}"""


@contextmanager
def blank_page(browser, width=900, dark=False, **options):
    """A page that can import the static modules. Leaving it fails if the console showed an error."""
    page = browser.new_page(viewport={"width": width, "height": 800}, **options)
    page.set_default_timeout(15_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    markup = PAGE.format(scheme="slate" if dark else "default", background="#111" if dark else "#fff")

    def serve(route):
        path = urlsplit(route.request.url).path.lstrip("/")
        if not path:
            route.fulfill(body=markup, content_type="text/html")
        elif (STATIC / path).is_file():
            route.fulfill(path=STATIC / path)
        else:
            errors.append(f"No such file: {path}")
            route.fulfill(status=404)

    page.route(f"{ORIGIN}/**", serve)
    try:
        page.goto(ORIGIN)
        yield page
        assert not errors, errors
    finally:
        page.close()


@contextmanager
def open_panel(browser, name, lang="en", width=900, dark=False, inputs=None, **options):
    with blank_page(browser, width, dark, **options) as page:
        page.expose_function("python", lambda text: json.dumps(panels.reply(name, json.loads(text), lang)))
        page.evaluate(f"(text) => ({MOUNT})(JSON.parse(text))", json.dumps(panels.compute(name, inputs, lang)))
        yield page


def settle(page):
    """Wait until Python has answered the last change."""
    page.locator('.ctx[aria-busy="false"]').wait_for()


def main():
    from playwright.sync_api import sync_playwright

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--width", type=int, default=900)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--inputs", type=json.loads, default={})
    parser.add_argument("--click", action="append", default=[], help="a Playwright selector; may be repeated")
    parser.add_argument("-o", "--output", required=True)
    args = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with open_panel(browser, args.name, args.lang, args.width, args.dark, args.inputs) as page:
            for selector in args.click:
                page.locator(selector).first.click()
                settle(page)
            page.locator("body").screenshot(path=args.output, animations="disabled")


if __name__ == "__main__":
    main()
