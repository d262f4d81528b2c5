"""Regenerate the notebooks and the package's data from the lesson sources."""

import argparse
import os
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--check", action="store_true", help="write nothing, and fail if a generated file is out of date")
    add("--lesson", action="append", default=[], metavar="NN", help="only this lesson (may be repeated)")
    add("--lang", action="append", default=[], metavar="L", help="only this language (may be repeated)")
    add("--stamp", metavar="L", help="first record that the translations into L (or 'all') match today's English")
    add("--copy-english", action="store_true", help="with --stamp: fill missing blocks and files with the English")
    add("--only", type=Path, metavar="FOLDER", help="with --stamp: stamp this folder alone, and build nothing")
    add("--private-seed", nargs="?", const="", metavar="SEED", help="draw the hidden cases afresh, into .private/")
    add("--course", type=Path, default=Path(), metavar="DIR", help="a folder of the clone (default: the current one)")


def run(args: argparse.Namespace) -> int:
    from ctxlab.authoring.build import build
    from ctxlab.authoring.derive import require_opencc
    from ctxlab.authoring.freshness import require_installed
    from ctxlab.authoring.loader import find_root, find_slug
    from ctxlab.authoring.seed import set_private_seed
    from ctxlab.errors import CourseError
    from ctxlab.i18n import translator
    from ctxlab.kit.bundle import is_from_wheel

    if args.check and (args.stamp or args.private_seed is not None):
        raise CourseError("--check writes nothing, so it cannot go with --stamp or --private-seed.")
    if args.lesson and args.private_seed is not None:
        raise CourseError("A private seed is for the whole course. Leave out --lesson.")
    if args.only and not (args.stamp and args.only.is_dir()):
        raise CourseError("--only takes an existing folder, and goes with --stamp.")
    if args.copy_english and not args.stamp:
        raise CourseError("--copy-english goes with --stamp, as in: ctxlab build --stamp all --copy-english")
    root = find_root(args.course)
    if not args.only:
        require_opencc()
    if is_from_wheel():
        require_installed(root)
    slugs = [find_slug(root, wanted) for wanted in args.lesson]
    langs = [translator(lang).code for lang in args.lang]
    if args.stamp:
        _stamp(root, slugs, args.stamp, args.only, args.copy_english)
        if args.only:
            return 0
        if args.stamp != "all" and not langs:
            langs = _with_derived(translator(args.stamp).code)
    if args.private_seed is not None:
        set_private_seed(root, args.private_seed)

    result = build(root, slugs, langs, args.check)
    problems = [problem.replace(f"{root}{os.sep}", "") for problem in result.problems]
    if args.check:
        problems += [f"{path.relative_to(root)} is out of date. Run: ctxlab build" for path in result.changed]
        problems += [f"{path.relative_to(root)} has no source any more. Run: ctxlab build" for path in result.removed]
    for problem in problems:
        print(problem, file=sys.stderr)
    done = "" if args.check else f", {len(result.changed)} written, {len(result.removed)} removed"
    print(f"Generated files: {len(result.produced)}{done}. Problems: {len(problems)}.")
    return 1 if problems else 0


def _with_derived(lang: str) -> list[str]:
    from ctxlab.i18n import LANGUAGES

    return [code for code, language in LANGUAGES.items() if lang in (code, language.derived_from)]


def _stamp(root: Path, slugs: list[str], lang: str, only: Path | None, copy_english: bool) -> None:
    from ctxlab.authoring.stamps import stamp_folders

    of_lessons = [folder / slug for slug in slugs for folder in (root / "course" / "lessons", root / "solutions")]
    folders = [only] if only else of_lessons or [root / name for name in ("course", "solutions", "site")]
    for path, outdated in stamp_folders(folders, lang, copy_english):
        if outdated:
            print(f"{os.path.relpath(path, root)}: now recorded as up to date: {', '.join(outdated)}")
