"""Grade a class's notebooks into an nbgrader gradebook, a CSV, a report and feedback."""

import argparse
import os
from pathlib import Path

from ctxlab.cli import seconds, up_to

_MOST_JOBS = 128


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="its folder's name, such as 05-compaction")
    parser.add_argument(
        "download",
        metavar="ZIP_OR_FOLDER",
        nargs="?",
        type=Path,
        help="a Moodle or Canvas download, or a folder of notebooks (default: what is in submitted/)",
    )
    parser.add_argument("--course", metavar="DIR", type=Path, default=Path(), help="the course (default: this folder)")
    parser.add_argument("--roster", metavar="FILE", type=Path, help="a class list, as CSV or a workbook")
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=up_to(_MOST_JOBS, int),
        default=min(os.process_cpu_count() or 1, 8),
        help="submissions to run at once (default: %(default)s)",
    )
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=seconds,
        help="the time limit of one cell (default: the course's Execute.timeout, or 30)",
    )
    parser.add_argument(
        "--trust-submissions",
        action="store_true",
        help="use ordinary kernels, with no confinement: students' code can do all that you can",
    )


def run(args: argparse.Namespace) -> None:
    from ctxlab.grading.terminal import grade_class

    options = {name: getattr(args, name) for name in ("assignment", "download", "course", "roster", "jobs", "timeout")}
    grade_class(trust=args.trust_submissions, **options)
