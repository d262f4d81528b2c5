"""Public sessions as numbers only, for readers with no log of their own. data/traces.toml credits each."""

import json
import tomllib
from functools import cache
from typing import Any

from ctxlab.logs import plain
from ctxlab.logs.known import DATA
from ctxlab.logs.reporting import report
from ctxlab.logs.trace import CATEGORY_OF, CUT_KINDS, NAMED_KINDS, Trace
from ctxlab.sim.profiles import profile
from ctxlab.sim.validation import check_choice


@cache
def sources() -> dict[str, dict[str, str]]:
    return tomllib.loads(DATA.joinpath("traces.toml").read_text("utf-8"))


def sample(name: str = "auto-compaction") -> Trace:
    check_choice("sample", name, sources())
    return restore(json.loads(DATA.joinpath("traces", f"{name}.json").read_text("utf-8")))


def sample_data(name: str = "auto-compaction") -> dict[str, Any]:
    """Its report with every row, priced as if on the default model."""
    return report(sample(name), model=profile().model, rows=True)


def to_json(trace: Trace) -> str:
    """How a sample is stored."""
    return json.dumps(trace.without_text(), separators=(",", ":")) + "\n"


def restore(value: object) -> Trace:
    """A trace that has been through JSON, checked."""
    trace = plain.restore(Trace, value)
    calls, entries, cuts = trace.calls, trace.entries, trace.cuts
    if not (
        all(call.request == index for index, call in enumerate(calls))
        and all(entry.kind in CATEGORY_OF and entry.request <= len(calls) for entry in entries)
        and all(cut.kind in CUT_KINDS and cut.request <= len(calls) for cut in cuts)
        and all(cut.back_to <= cut.entry <= len(entries) for cut in cuts)
        and all(one.kind in NAMED_KINDS for cut in cuts for one in cut.named)
    ):
        raise plain.damaged()
    return trace
