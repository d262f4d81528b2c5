"""Claude Code's requests. One response is spread over several records, and can be copied into other files."""

from sys import intern

from ctxlab.logs.lines import Record
from ctxlab.logs.recorder import Recorder, count
from ctxlab.logs.trace import Usage


class Ledger:
    def __init__(self, out: Recorder) -> None:
        self.out = out
        self._places: dict[str, tuple[bool, int]] = {}
        self._latest: object = None

    def note(self, record: Record, main: bool) -> None:
        message = record["message"]
        reported, model = message.get("usage"), message.get("model") or ""
        if not reported or model == "<synthetic>":
            return
        key = message.get("id") or record.get("requestId") or record["uuid"]
        final = bool(message.get("stop_reason"))
        if (key, final, reported) == self._latest:
            return
        usage, self._latest = _usage(reported), (key, final, reported)
        if iterations := reported.get("iterations"):
            # The top level sums the iterations, but its split of cache writes covers only the first.
            if own := [_usage(one) for one in iterations if one.get("type", "message") == "message"]:
                long_write = min(usage.cache_write, max(usage.long_write, sum(one.long_write for one in own)))
                usage = usage._replace(context=own[-1].context, long_write=long_write)
            for index, one in enumerate(iterations):
                if one.get("type", "message") != "message":
                    self._keep(f"{key}/{index}", record, one.get("model") or model, _usage(one), True, False)
        self._keep(key, record, model, usage, final, main)

    def _keep(self, key: str, record: Record, model: str, usage: Usage, final: bool, main: bool) -> None:
        place = self._places.get(key)
        if place is None:
            self._places[key] = main, self.out.call(record.get("timestamp"), intern(model), usage, final, main)
            return
        calls = self.out.calls if place[0] else self.out.side
        known = calls[place[1]]
        if not usage.context:
            # A record that reports only the output must not erase the input.
            usage = known.usage._replace(output=usage.output)
        if usage.output >= known.usage.output and (usage != known.usage or final > known.final):
            calls[place[1]] = known._replace(usage=usage, final=final or known.final)


def _usage(reported: Record) -> Usage:
    get = reported.get
    fresh, write = count(get("input_tokens")), count(get("cache_creation_input_tokens"))
    read, split = count(get("cache_read_input_tokens")), get("cache_creation")
    long_write = min(write, count(split.get("ephemeral_1h_input_tokens"))) if split else 0
    return Usage(fresh + write + read, fresh, write, read, count(get("output_tokens")), long_write)
