"""Routine work, with the mix of tools and the heavy-tailed sizes measured in real logs."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random

from ctxlab.sim.events import Action, Edit, Read, Run
from ctxlab.sim.profiles import calibration
from ctxlab.sim.validation import check_number

_PERCENTILES = 100
_COMMANDS = {
    "bash": ("pytest -q", "git diff", "git status", "ruff check .", "make build", "git log -5"),
    "grep": ("rg -n TODO", "rg -n import", "rg -n raise"),
    "glob": ("ls src", "ls tests"),
}
_MODULES = ("models", "views", "forms", "tasks", "utils", "schemas", "settings", "errors", "cache", "routes")


def routine(rng: Random, requests: int, files: Sequence[str] = ()) -> list[Action]:
    """One action for each request. Edits go to `files`; reads go to other files, which are never needed again."""
    check_number("requests", requests, 0, 100_000, whole=True)
    tools, ends = _mix()
    # Only `random()` is promised to give the same numbers in every Python.
    pick = rng.random
    actions: list[Action] = []
    for _ in range(requests):
        tool, percentile, choice = tools[bisect(ends, pick() * ends[-1])], int(pick() * _PERCENTILES), pick()
        if tool == "edit" and files:
            actions.append(_action(tool, percentile, files[int(choice * len(files))]))
        elif tool in _COMMANDS:
            actions.append(_action(tool, percentile, _COMMANDS[tool][int(choice * len(_COMMANDS[tool]))]))
        else:
            # A name stands for one size, so a file that comes up twice is the same file.
            module = _MODULES[int(choice * len(_MODULES))]
            path = f"src/{module}_{percentile}.py" if tool == "read" else f"tests/test_{module}_{percentile}.py"
            actions.append(_action(tool, percentile, path))
    return actions


def result_tokens(tool: str, share: float) -> int:
    """The size below which `share` of a tool's results fall, interpolated on a log scale and never extrapolated."""
    measured = calibration()
    quantiles, sizes = measured["quantiles"], measured["tools"][tool]["result"]
    share = min(max(share, quantiles[0]), quantiles[-1])
    upper = min(bisect(quantiles, share), len(quantiles) - 1)
    along = (share - quantiles[upper - 1]) / (quantiles[upper] - quantiles[upper - 1])
    return round(float(measured["claude_per_o200k"] * sizes[upper - 1] * (sizes[upper] / sizes[upper - 1]) ** along))


@cache
def _mix() -> tuple[list[str], list[int]]:
    tools = calibration()["tools"]
    return list(tools), list(accumulate(tool["calls"] for tool in tools.values()))


@cache
def _action(tool: str, percentile: int, target: str) -> Action:
    measured = calibration()
    result = result_tokens(tool, (percentile + 0.5) / _PERCENTILES)
    call = round(measured["claude_per_o200k"] * measured["tools"][tool]["call"])
    if tool == "read":
        return Read(target, result)
    if tool in _COMMANDS:
        return Run(target, result, call=call)
    return Edit(target, call, result)
