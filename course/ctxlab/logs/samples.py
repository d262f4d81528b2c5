"""Public sessions as numbers only, for readers with no log of their own. data/traces.toml credits each."""

import json
import tomllib
from functools import cache
from typing import Any

from ctxlab.logs import plain
from ctxlab.logs.known import DATA
from ctxlab.logs.reporting import report
from ctxlab.logs.trace import Trace
from ctxlab.sim.profiles import profile
from ctxlab.sim.validation import check_choice


@cache
def sources() -> dict[str, dict[str, str]]:
    return tomllib.loads(DATA.joinpath("traces.toml").read_text("utf-8"))


def sample(name: str = "auto-compaction") -> Trace:
    check_choice("sample", name, sources())
    return plain.restore_trace(json.loads(DATA.joinpath("traces", f"{name}.json").read_text("utf-8")))


def sample_data(name: str = "auto-compaction") -> dict[str, Any]:
    """Its report with every row, priced as if on the default model."""
    return report(sample(name), model=profile().model, rows=True)
