"""Show what a project puts in the window before the first prompt. It only reads files."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", nargs="?", default=".", help="the project (default: this folder)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--project-only", action="store_true", help="leave out parent folders and your own settings")
    parser.add_argument("--model", metavar="M", help="the price list to use")
    parser.add_argument("--requests", metavar="N", type=int, default=100, help="in one session (default: 100)")
    parser.add_argument("--lang", metavar="L", default="en", help="the language of the report")


def run(args: argparse.Namespace) -> None:
    import json

    from ctxlab import i18n, logs, panels, sim
    from ctxlab.kit import terminal
    from ctxlab.panels.audit import report

    i18n.use(args.lang)
    found = logs.audit(args.folder, personal=not args.project_only)
    settings = {"model": args.model or sim.profile().model, "requests": args.requests}
    frame = panels.compute("audit", {"project": found, **settings})
    if args.json:
        print(json.dumps(report(found, **settings), indent=2))
    else:
        terminal.show(frame["title"], [*frame["outline"]["sentences"], frame["data"]["counted"]], frame["outline"])
