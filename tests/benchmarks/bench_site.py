"""The site in Chromium over a simulated line of 10 Mbit/s and 40 ms, with gzip and a cold cache."""

import os
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.course import ROOT
from support.site import ASK, Server, build_site, reader, run_cell, visit

from ctxlab import panels
from ctxlab.publishing.notebooks import has_sandbox

BYTES_PER_SECOND, ROUND_TRIP, PACKET = 1_250_000, 0.04, 16_384
FIRST_WIDGET = "figure:has(a.course-open) .ctx"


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

    def measure(self, work, folder=""):
        """Bytes of the files under `folder` that were asked for during `work`, and its seconds."""
        self.sent.clear()
        start = time.perf_counter()
        work()
        return sum(size for path, _, size in self.sent if path.startswith(folder)), time.perf_counter() - start


def _first_widget(browser, server, slug):
    with reader(browser, server) as page:

        def work():
            page.goto(f"he/lessons/{slug}/", wait_until="commit")
            page.locator(FIRST_WIDGET).first.wait_for()

        server.sent.clear()
        _, seconds = server.measure(work)
        page.locator("body[data-ready]").wait_for()
        paths = [path for path, _, _ in server.sent]
        # The editor is the first thing that the page asks for once that widget is up.
        return sum(size for _, _, size in server.sent[: paths.index("assets/js/editor.js")]), seconds


def _python_rows(browser, server, slugs):
    with reader(browser, server) as page:

        def check(slug):
            run_cell(visit(page, f"he/assignments/{slug}/").locator("[data-check]").first)

        def count():
            page.evaluate(
                ASK, ["forReader", {"method": "run", "earlier": [], "code": "import ctxlab.tokens as t\nt.count('a')"}]
            )

        size, seconds = server.measure(lambda: check(slugs[1]))
        yield (
            "Site: first Python result, page included",
            f"{size / 1e6:.2f} MB, {seconds:.1f} s",
            "7.5 MB; JupyterLite 12.2 MB",
        )
        size, seconds = server.measure(count)
        yield "Site: first count of free text", f"+{size / 1e6:.2f} MB, {seconds:.1f} s", "the vocabulary, only now"
        size, seconds = server.measure(lambda: check(slugs[2]), "assets/python/")
        yield (
            "Site: first result in a second lesson",
            f"{size / 1e3:.0f} kB for Python, {seconds:.1f} s",
            "no runtime again",
        )


def _recompute_rows(browser, server):
    """Each value of each choice and a few of each slider, none of them seen before, through the worker and back."""
    timed = f"async (one) => {{ const t = performance.now(); await ({ASK})(one); return performance.now() - t; }}"
    with reader(browser, server) as page:
        visit(page, "he/glossary/")
        for name in filter(has_sandbox, panels.names()):
            changes = [{}]
            for control in panels.compute(name, {}, "he")["controls"]:
                values = [stop[0] for stop in control.get("stops", [])][1::3][:3]
                values += [option["value"] for option in control.get("options", [])][1:4]
                changes += [{control["name"]: value} for value in values]
            questions = [["forWidgets", {"method": "compute", "panel": name, "inputs": one}] for one in changes]
            times = [page.evaluate(timed, question) for question in questions][1:] or [
                page.evaluate(timed, questions[0])
            ]
            measured = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            yield f"Site: `{name}` recomputed after a change", measured, "under 100 ms"


def run(quick: bool) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, SlowLine(folder) as server:
        start = time.perf_counter()
        site = build_site(ROOT, Path(folder))
        rows = [("`mkdocs build --strict`, all languages", f"{time.perf_counter() - start:.1f} s", "under 40 s")]
        slugs = [path.name for path in sorted(site.glob("he/lessons/[0-9]*"))]
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        size, seconds = max(_first_widget(browser, server, slug) for slug in (slugs[:2] if quick else slugs))
        rows.append(("Site: first widget usable, heaviest lesson", f"{size / 1e3:.0f} kB, {seconds:.1f} s", "300 kB"))
        rows += [*_python_rows(browser, server, slugs), *_recompute_rows(browser, server)]
        browser.close()
    return rows
