"""Replay a Claude Code or Codex session log. With no LOG, list recent sessions."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("log", metavar="LOG", nargs="?", type=Path, help="a session's .jsonl file")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--html", metavar="FILE", type=Path, help="write one offline page")
    parser.add_argument("--text", action="store_true", help="put prompts, commands and paths in the JSON or the page")
    parser.add_argument("--window", metavar="N", type=int, help="the window's size in tokens (default: inferred)")
    parser.add_argument("--model", metavar="M", default="", help="price every request as if on this model")
    parser.add_argument("--lang", metavar="L", default="en", help="the language of the report")


def run(args: argparse.Namespace) -> None:
    import gc
    import json

    from ctxlab import i18n, logs
    from ctxlab.errors import CourseError

    i18n.use(args.lang)
    if args.log is None and args.html:
        raise CourseError("--html needs a LOG. Run `ctxlab replay` alone to list recent sessions.")
    # Reading makes no cycles, and the collector would walk the growing trace again and again.
    gc.disable()
    try:
        trace = args.log and logs.read(args.log)
    finally:
        gc.enable()
    if args.html or not args.json:
        # Imported here, so that --json starts quickly.
        from ctxlab.kit import replay

        settings = {"window": args.window or 0, "model": args.model}
        if args.html:
            replay.write_page(trace if args.text else trace.without_text(), settings, args.html)
        elif trace:
            replay.print_session(trace, settings)
        else:
            replay.print_recent()
    if args.json and trace:
        print(json.dumps(logs.report(trace, window=args.window or None, model=args.model, text=args.text), indent=2))
    elif args.json:
        print(json.dumps([session._asdict() for session in logs.recent()], indent=2, default=str))
