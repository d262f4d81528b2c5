"""A trace, and what several sections need to know about it."""

from ctxlab.errors import InputError
from ctxlab.i18n import Translator
from ctxlab.logs import findings, pricing
from ctxlab.logs.makeup import makeup
from ctxlab.logs.trace import Trace


class Study:
    """`model` is a price list to use for every request, or "" for each request's own."""

    def __init__(self, trace: Trace, window: int | None, model: str) -> None:
        if not findings.peak(trace):
            raise InputError(
                "This log has no request of a main conversation. Give the session's own file, not a subagent's."
            )
        self.trace, self.model = trace, model
        self.window = findings.window(trace, window)
        self.rows = makeup(trace)
        self.misses = findings.misses(trace)
        self.peak = max(trace.calls, key=lambda call: call.usage.context)
        self.cost = pricing.bill([*trace.calls, *trace.side], model)
        self.priced = self.cost is not None

    def where(self, request: int, t: Translator) -> str:
        turn = self.trace.calls[min(request, len(self.trace.calls) - 1)].turn
        return t("Turn {turn}, request {request}", turn=turn, request=request + 1)
