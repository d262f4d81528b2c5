"""Make the students' zip: it installs and runs with no clone, and holds no answer or hidden test."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="L", help="a language code such as he (default: all)")
    parser.add_argument("-o", "--output", metavar="ZIP", type=Path, required=True)


def run(args: argparse.Namespace) -> None:
    from ctxlab.errors import CourseError
    from ctxlab.i18n import LANGUAGES, translator
    from ctxlab.kit import bundle
    from ctxlab.kit.handout import handout
    from ctxlab.writing import write_if_changed

    if args.output.suffix.lower() != ".zip" or args.output.is_dir():
        raise CourseError("Give -o a file name that ends in .zip.")
    # In a clone, its own changes are handed out, whichever copy is installed.
    root = Path.cwd() if Path("course/ctxlab").is_dir() else bundle.course_root()
    content = handout(root, [translator(args.lang).code] if args.lang else list(LANGUAGES))
    write_if_changed(args.output, content)
    print(f"Wrote {args.output} ({len(content) / 2**20:.1f} MB).")
