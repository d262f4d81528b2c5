"""Update the translators' .po files from the code, list what is untranslated, and compile them."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("areas", nargs="*", metavar="AREA", help="such as checks or panels.window (default: all)")


def run(args: argparse.Namespace) -> None:
    from ctxlab.authoring import messages
    from ctxlab.authoring.derive import require_opencc
    from ctxlab.authoring.freshness import require_installed
    from ctxlab.authoring.messages_extract import PACKAGE
    from ctxlab.errors import CourseError
    from ctxlab.kit.bundle import is_from_wheel

    root = Path.cwd()
    if not (root / PACKAGE).is_dir():
        raise CourseError("Run this in the top folder of a clone of the course.")
    require_opencc()
    if is_from_wheel():
        require_installed(root)
    messages.sync(root, args.areas)
    messages.compile_catalogues(root)
    print("\n".join(messages.problems(root, args.areas)) or "Every message is translated.")
