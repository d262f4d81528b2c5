"""Copy the course to a folder of your own, never over your work, and open it in JupyterLab."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="L", help="a language code such as he (default: the last one used, or en)")
    parser.add_argument("--dir", metavar="D", type=Path, default="~/ctxlab-course", help="default: %(default)s")
    parser.add_argument("--no-open", action="store_true", help="only copy")


def run(args: argparse.Namespace) -> None:
    from ctxlab.i18n import translator, use
    from ctxlab.kit import bundle, workspace

    folder = args.dir.expanduser().resolve()
    use(args.lang or workspace.last_language(folder))
    t = translator()
    copy = workspace.copy_course(bundle.course_root(), t.code, folder)
    print("\n".join(copy.report(t)), flush=True)
    if not args.no_open:
        from ctxlab.kit import lab

        lab.serve(folder, copy.first_lesson, t)
