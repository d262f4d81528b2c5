"""Building the site, serving it as GitHub Pages does, and opening it in the browser."""

import gzip
import mimetypes
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect
from support.course import ROOT, sample_sources

SUB_PATH = "/class/ctxlab/"
PATIENCE = 90_000
# Puts a request to one of the page's own Python workers.
ASK = """async ([worker, request]) => {
  const python = await import(new URL("python.js", document.querySelector("script[src$='js/main.js']").src));
  return python[worker].ask(request);
}"""
_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


def sample_project(folder, **options):
    """The real mkdocs.yml, theme and pages around the sample course. `options` replace lines of extra.course."""
    sample_sources(folder)
    shutil.copytree(ROOT / "site", folder / "site", ignore=shutil.ignore_patterns("manual"))
    (folder / "site/manual").mkdir()
    (folder / "site/manual/new-topic.md").write_text("# A new topic\n\nSee the [glossary](../glossary.md).\n")
    lines = (ROOT / "mkdocs.yml").read_text("utf-8").replace("- course/ctxlab", f"- {ROOT}/course/ctxlab").split("\n")
    for name, value in options.items():
        lines = [f"    {name}: {value}" if line.startswith(f"    {name}:") else line for line in lines]
    (folder / "mkdocs.yml").write_text("\n".join(lines), "utf-8")
    return folder


def mkdocs(project, *arguments, **environment):
    command = [sys.executable, "-m", "mkdocs", *map(str, arguments)]
    return subprocess.run(command, cwd=project, env=os.environ | environment, capture_output=True, encoding="utf-8")


def build_site(project, output, *arguments):
    done = mkdocs(project, "build", "--strict", "--site-dir", output, *arguments)
    assert done.returncode == 0, done.stderr
    return output


@cache
def _packed(path):
    data = path.read_bytes()
    return gzip.compress(data, 6), f'"{sha256(data).hexdigest()[:16]}"'


class _Pages(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        address = unquote(urlsplit(self.path).path)
        path = self.server.folder / address.removeprefix(SUB_PATH).lstrip("/")
        path = path / "index.html" if address.endswith("/") else path
        found = address.startswith(SUB_PATH) and ".." not in address and path.is_file()
        path = path if found else self.server.folder / "404.html"
        # A peer's site has no such page.
        body, tag = _packed(path) if path.is_file() else (gzip.compress(b""), "")
        status = 404 if not found else 304 if self.headers["If-None-Match"] == tag else 200
        body = b"" if status == 304 else body
        self.server.sent.append((address.removeprefix(SUB_PATH), status, len(body)))
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.end_headers()
        if self.command == "GET":
            self.server.transmit(self.wfile, body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    """Gzip, a sub-path, ten minutes of caching and no special header. `sent` lists (path, status, bytes)."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Pages)
        self.folder, self.sent = Path(folder), []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def transmit(self, stream, body):
        stream.write(body)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def reader(browser, server, width=1280, height=900, **options):
    """A page in a fresh profile. Fails on any script error, missing file or request to another host."""
    faults = []
    expect.set_options(timeout=PATIENCE)
    with browser.new_context(viewport={"width": width, "height": height}, base_url=server.url, **options) as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        ours = (server.url, "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
        try:
            yield context.new_page()
        finally:
            expect.set_options(timeout=5000)
            print(*faults, sep="\n", end="")
    assert not faults


def visit(page, path):
    page.goto(path or "./")
    page.locator("body[data-ready]").wait_for()
    return page


def write_code(cell, code):
    """Replace what a cell's editor holds, as pasting would."""
    editor = cell.locator(".cm-content")
    editor.click()
    editor.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)


def run_cell(cell):
    cell.locator("[data-do=run]").click()
    expect(cell).to_have_attribute("aria-busy", "false")
    return cell.locator("> .course-output")
