"""The site in Chromium over a simulated line of 10 Mbit/s and 40 ms, with gzip. Each visit starts with a cold cache."""

import json
import threading
import time
from contextlib import ExitStack, contextmanager
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote

import peers
from generated import log, text
from generated_course import FIRST, LESSONS, REAL, course, site
from measuring import RUN, SCALES, Row, Time, both, clock, median_time
from playwright.sync_api import sync_playwright
from support.chromium import launch
from support.site import Server, _packed, reader, visit, write_code
from widget_cases import LANG, widget_rows

from ctxlab import tokens

BYTES_PER_SECOND, ROUND_TRIP, PACKET = 1_250_000, 0.04, 16_384
PATIENCE, CHARACTERS, MEGABYTES = 120, 2000, 1 if RUN.quick else 5
# Shows a widget on the page, and times each change until it is laid out.
CHANGES = """async ([panel, json]) => {
  const here = (name) => import(new URL(name, document.querySelector("script[src$='js/main.js']").src));
  const [{ forWidgets }, { showFrame }] = await Promise.all([here("python.js"), here("widgets.js")]);
  const [first, ...changes] = JSON.parse(json);
  const place = document.querySelector("article").appendChild(document.createElement("div"));
  const widget = await showFrame(place, await forWidgets.ask({ method: "compute", panel, inputs: first }));
  const times = [];
  for (const inputs of changes) {
    const [start, before] = [performance.now(), widget.frame];
    await widget.replace(inputs);
    place.getBoundingClientRect();
    times.push((performance.now() - start) / 1000);
    if (widget.frame === before) throw new Error(`${panel} gave no new frame`);
  }
  widget.destroy();
  return times;
}"""


class SlowLine(Server):
    """Throttled in the server, because the browser's own throttling leaves workers out."""

    _lock, _free_at = threading.Lock(), 0.0

    def transmit(self, stream, body):
        time.sleep(ROUND_TRIP)
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self._lock:
                arrival = self._free_at = max(self._free_at, time.perf_counter()) + len(packet) / BYTES_PER_SECOND
            time.sleep(max(0, arrival - time.perf_counter()))
            stream.write(packet)

    def measure(self, work, *arguments, before=None):
        """The time of `work`, and the size of what was asked for during it, up to the file `before`."""
        self.sent.clear()
        seconds = clock(work, *arguments).seconds
        sent = takewhile(lambda request: request[0] != before, self.sent)
        return Time(seconds, f"{sum(size for _, _, size in sent) / 1e6:.2f} MB")


@contextmanager
def _served(playwright, folder):
    """A server, and a browser that can reach nothing else: not from a worker either."""
    # A host has compressed its files before anyone asks.
    for path in filter(Path.is_file, folder.rglob("*")):
        _packed(path)
    with SlowLine(folder) as server:
        own = f"127.0.0.1:{server.server_port}"
        with launch(playwright, "--no-proxy-server", hosts=f"MAP {own} {own}, MAP * ~NOTFOUND") as browser:
            yield browser, server


def _until(page, condition):
    """Playwright's own waiting looks less and less often, which would add up to a second."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{page.url} did not get there")
        page.wait_for_timeout(20)


def _open(page, path, selector):
    page.goto(path, wait_until="commit")
    _until(page, page.locator(selector).count)
    return page.locator(selector).first


def _cold(served, work, *arguments, before=None):
    with reader(*served) as page:
        return served[1].measure(work, page, *arguments, before=before)


def _first_widget(served, slug):
    # The editor is the first thing that the page asks for once that widget is up.
    return _cold(
        served, _open, f"{LANG}/lessons/{slug}/", "figure:has(a.course-open) .ctx", before="assets/js/editor.js"
    )


def _run(page, slug, code, shown):
    """Open an assignment, and run `code` as its first answer."""
    _open(page, f"{LANG}/assignments/{slug}/", "[data-check] .cm-content")
    cell = page.locator("[data-check]").first
    write_code(cell, code)
    cell.locator("[data-do=run]").click()
    _until(page, cell.locator("> .course-output", has_text=shown).count)


def _print(page, slug):
    _run(page, slug, "print(1234 * 5678)", "7006652")


def _count(page, slug, words, count):
    _run(page, slug, f"import ctxlab; print('count', ctxlab.tokens.count({words!r}))", f"count {count}")


def _redrawn(page, panel, change):
    """Open a widget's sandbox, make a change, and wait for Python's frame."""
    widget = _open(page, f"{LANG}/sandbox/{panel}/", ".ctx")
    before = widget.text_content()
    change(page)
    _until(page, lambda: widget.evaluate("(w, old) => w.ariaBusy === 'false' && w.textContent !== old", before))
    assert not page.locator(".ctx-error").count()


def _lens(page, words):
    _redrawn(page, "lens", lambda page: page.locator(".ctx textarea").first.fill(words))


def _drop(page, path):
    _redrawn(page, "replay", lambda page: page.locator("input[type=file]:enabled").set_input_files(path))


def _search(page):
    _open(page, "glossary/", "body[data-ready]")
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("compact")
    _until(page, page.locator(".course-search li a").count)


def _jupyterlite(playwright):
    with _served(playwright, peers.jupyterlite()) as (browser, server):
        page = browser.new_page()
        address = f"{server.url}repl/index.html?kernel=python&code={quote('print(1234 * 5678)')}"
        return [server.measure(_open, page, address, ".jp-OutputArea-output:has-text('7006652')")]


def _real_rows(playwright):
    folder = site(REAL)[0]
    slugs = [path.name for path in sorted(folder.glob(f"{LANG}/lessons/[0-9]*"))]
    with _served(playwright, folder) as served:
        slowest = max(_first_widget(served, slug) for slug in slugs)
        yield Row("First widget usable", "the slowest real lesson", [slowest], "0.3 MB")
        with reader(*served) as page:
            first, second = (served[1].measure(_print, page, slug) for slug in slugs[1:3])
        yield Row("First Python result, page included", "the real course", [first], "7.5 MB")
        yield Row("The same in a second lesson", "the real course", [second], "no runtime again")


def rows():
    with sync_playwright() as playwright, ExitStack() as stack:
        served = {scale: stack.enter_context(_served(playwright, site(course(scale))[0])) for scale in SCALES}
        size = f"generated lessons: {LESSONS}"
        yield Row("First widget usable", size, both(lambda scale: _first_widget(served[scale], FIRST)), "0.3 MB")
        yield Row("First search result, page included", size, both(lambda scale: _cold(served[scale], _search)))
        ours = both(lambda scale: _cold(served[scale], _print, FIRST))
        peer = peers.beside(f"{peers.JUPYTERLITE[0]}, console", lambda: _jupyterlite(playwright), ours)
        yield Row("First Python result, page included", size, ours, f"{peer}; aim: 7.5 MB")

        size, texts = f"{CHARACTERS:,} characters", both(lambda scale: text(CHARACTERS * scale))
        figures = [_cold(served[1], _count, FIRST, words, tokens.count(words)) for words in texts]
        yield Row("First result that counts free text, page included", size, figures, "7.5 MB")
        figures = [_cold(served[1], _lens, words) for words in texts]
        yield Row("`lens`, first result, page included", size, figures, "7.5 MB")
        figures = both(lambda scale: _cold(served[1], _drop, log(MEGABYTES * scale)))
        yield Row("`replay` of a dropped log, page included", f"{MEGABYTES} MB log", figures)

        pages = {scale: visit(stack.enter_context(reader(*served[scale])), f"{LANG}/glossary/") for scale in SCALES}

        def changes(case, scale):
            return median_time(map(Time, pages[scale].evaluate(CHANGES, [case.panel, json.dumps(case.inputs(scale))])))

        yield from widget_rows(changes, "a change, computed and drawn", "100 ms")
        if not RUN.quick:
            yield from _real_rows(playwright)
