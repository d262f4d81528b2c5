"""Check an assignment before handing it in: its structure and its visible checks. The file is not changed."""

import argparse
import os
from pathlib import Path

from ctxlab.cli import seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebook", metavar="NOTEBOOK", type=Path)
    parser.add_argument("--lang", metavar="L", help="the language of the report (default: the notebook's)")
    parser.add_argument("--timeout", metavar="SECONDS", type=seconds, default=30, help="for each cell (default: 30)")


def run(args: argparse.Namespace) -> int:
    from ctxlab.i18n import translator, use
    from ctxlab.kit import assignment, bundle, check, kernel, workspace

    # A student may leave `!ctxlab check` in the notebook itself, which would then check itself without end.
    if kernel.CHECKING in os.environ:
        return 0
    path = args.notebook.expanduser()
    # Until the notebook has been read, the folder around it tells the student's language.
    use(args.lang or workspace.language_around(path))
    notebook = assignment.read_notebook(path)
    use(args.lang or notebook.language)
    t = translator()
    passed = True
    for finding in check.findings(notebook, assignment.find_original(bundle.course_root(), notebook), t, args.timeout):
        print(finding, flush=True)
        passed &= finding.mark != check.FAILED
    print(check.verdict(passed, t))
    return 0 if passed else 1
