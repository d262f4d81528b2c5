"""Replaying a session and auditing a project. A peer's time counts only if its token totals are ours."""

import json
import sys

import peers
from generated import log, project
from measuring import CTXLAB, RUN, Row, both, command, first_call, process

BARE_LOOP = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"
# claude-code-log needs 15 times a log's size in memory, which keeps the page's logs small.
PAGE_MEGABYTES = 1 if RUN.quick else 5
MEGABYTES, RULES = 5 if RUN.quick else 50, 50


def _replay(path, *options):
    return command(*CTXLAB, "replay", path, *options, memory=True)


def _peer(name, run, paths, ours):
    totals = [json.loads(process(*CTXLAB, "replay", path, "--json").output)["tokens"] for path in paths]
    return peers.beside(name, lambda: [*map(run, paths, totals, strict=True)], ours)


def _json_row(megabytes, progress):
    paths = both(lambda scale: log(megabytes * scale, progress))
    ours = [_replay(path, "--json") for path in paths]
    bare = peers.beside(
        "`json.loads` alone", lambda: [command(sys.executable, "-c", BARE_LOOP, path) for path in paths], ours
    )
    size = f"{megabytes} MB log" + " with no progress records" * (not progress)
    return Row(
        "`ctxlab replay --json`",
        size,
        ours,
        f"{_peer(peers.CCUSAGE, peers.ccusage, paths, ours)}; {bare}; aim: 2x that loop, 150 MB",
    )


def rows():
    yield _json_row(MEGABYTES, progress=6)
    yield _json_row(5, progress=0)
    size, paths = f"{PAGE_MEGABYTES} MB log", both(lambda scale: log(PAGE_MEGABYTES * scale))
    ours = [_replay(path, "--html", "session.html") for path in paths]
    yield Row("`ctxlab replay --html`", size, ours, _peer(peers.CLAUDE_CODE_LOG, peers.claude_code_log, paths, ours))
    yield Row("`ctxlab replay`, in the terminal", size, [*map(_replay, paths)])
    for name in ("report", "timeline"):
        figures = [first_call("from ctxlab import logs", f"logs.{name}(logs.read({str(path)!r}))") for path in paths]
        yield Row(f"`logs.read` and `logs.{name}`", size, figures)

    size, folders = f"{RULES} rule files", both(lambda scale: str(project(RULES * scale)))
    figures = [command(*CTXLAB, "audit", folder, "--project-only") for folder in folders]
    yield Row("`ctxlab audit`", size, figures)
    yield Row(
        "`logs.audit`",
        size,
        [first_call("from ctxlab import logs", f"logs.audit({folder!r}, personal=False)") for folder in folders],
    )
