"""The `ctxlab` command. Each module here is one subcommand: a docstring, `add_arguments(parser)` and `run(args)`.

They import the package inside `run`, which keeps `--help` instant.
"""

import argparse
import io
import pkgutil
import sys
from collections.abc import Callable, Sequence
from importlib import import_module


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    args = _parser().parse_args(argv)

    from ctxlab.errors import CourseError
    from ctxlab.i18n import UnknownLanguage

    try:
        return int(args.run(args) or 0)
    except (CourseError, UnknownLanguage, OSError) as error:
        print(f"ctxlab: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def up_to(limit: int, kind: Callable[[str], float]) -> Callable[[str], float]:
    """The type of an option that is a positive number."""

    def number(text: str) -> float:
        if not 0 < kind(text) <= limit:
            raise argparse.ArgumentTypeError(f"give a number above 0 and up to {limit}")
        return kind(text)

    return number


seconds = up_to(86_400, float)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ctxlab", description="A course on a coding agent's context window.", suggest_on_error=True
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        command = commands.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
