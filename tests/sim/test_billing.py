import pytest

from ctxlab import sim
from ctxlab.errors import CourseError
from ctxlab.sim import billing
from ctxlab.sim.billing import read_price_lists
from ctxlab.sim.profiles import DATA

PRICES = DATA.joinpath("prices.csv").read_text("utf-8")
WORK = [sim.Prompt(), sim.Read("a.py", 20_000), sim.Reply()]


def requests(timeline):
    return [step.request for step in timeline.steps if step.request]


def test_the_bill_in_claude_codes_documentation():
    sonnet = sim.prices("claude-sonnet-4-6")
    assert sonnet.cost(input=1200, output=5300, cache_read=940_000, cache_write=50_000) == pytest.approx(0.5526)
    assert round(sonnet.cost(input=991_200, output=5300), 2) == 3.05


def test_each_request_reads_what_the_last_one_sent():
    sent = requests(sim.run(sim.long_session(60)))
    assert sent[0].cache_read == 0
    assert [request.cache_read for request in sent[1:]] == [request.context for request in sent[:-1]]


def test_a_session_is_billed_at_the_list_prices():
    timeline = sim.run(sim.long_session(250), model="claude-sonnet-4-6")
    by_hand = 3 * timeline.input + 3.75 * timeline.cache_write + 0.3 * timeline.cache_read + 15 * timeline.output
    assert timeline.cost == pytest.approx(by_hand / 1e6) == pytest.approx(sum(r.cost for r in requests(timeline)))


@pytest.mark.parametrize(
    ("cache", "minutes", "miss"), [("short", 4, ""), ("short", 6, "expired"), ("long", 59, ""), ("long", 61, "expired")]
)
def test_the_cache_expires(cache, minutes, miss):
    last = requests(sim.run([*WORK, sim.Idle(minutes), sim.Reply()], cache=cache))[-1]
    assert last.miss == miss
    assert (last.cache_read == 0) == bool(miss)


def test_each_hit_restarts_the_timer():
    assert requests(sim.run([*WORK, sim.Idle(4), sim.Reply(), sim.Idle(4), sim.Reply()]))[-1].miss == ""


def test_the_long_cache_costs_more_to_write():
    short, long = (requests(sim.run([sim.Reply()], cache=cache))[0] for cache in ("short", "long"))
    assert long.cost - short.cost == pytest.approx(short.cache_write * (8 - 5) / 1e6)


@pytest.mark.parametrize(
    ("event", "mcp", "miss"),
    [
        (sim.SwitchModel("claude-sonnet-5-5"), "deferred", "model"),
        (sim.ConnectMcp("db"), "preloaded", "tools"),
        (sim.ConnectMcp("db"), "deferred", ""),
        (sim.HandEdit("a.py"), "deferred", ""),
    ],
)
def test_what_breaks_the_cache(event, mcp, miss):
    last = requests(sim.run([*WORK, event, sim.Reply()], project=sim.Project(mcp=mcp)))[-1]
    assert (last.miss, last.cache_read == 0) == (miss, bool(miss))


@pytest.mark.parametrize("command", [sim.Compact(), sim.Clear()])
def test_the_start_up_load_stays_cached(command):
    timeline = sim.run([*WORK, command, sim.Reply()])
    assert requests(timeline)[-1].cache_read == timeline.steps[0].used


def test_a_rewind_keeps_the_cache_up_to_its_checkpoint():
    timeline = sim.run([*WORK, sim.Prompt(), sim.Run("make", 5000), sim.Reply(), sim.Rewind(), sim.Reply()])
    assert requests(timeline)[-1].cache_write == 0


def test_compacting_on_a_cold_cache_pays_the_input_price():
    warm, cold = (requests(sim.run([*WORK, sim.Idle(gap), sim.Compact()]))[-1] for gap in (1, 10))
    assert cold.input == cold.context == warm.context
    assert warm.cache_read > 0.95 * warm.context


def test_a_long_prompt_surcharge_follows_the_request_size():
    haiku = sim.prices("claude-haiku-5-5")
    assert haiku.cost(input=100_000) == pytest.approx(0.01)
    assert haiku.cost(input=100_001) == pytest.approx(0.05, rel=1e-4)


@pytest.mark.parametrize(
    "saved",
    [
        PRICES.replace("\n", "\r\n"),
        PRICES.replace(";", "").replace(",", ";"),
        "Our prices\n\n" + PRICES.replace("min_cacheable", "Min Cacheable") + ",,,\n\n",
        PRICES.replace(";", "").replace(",", ";").replace("2.50", "2,50").replace("0.125", "0,125"),
        PRICES.replace(",100000,", ',"100,000",').replace(",512,", ",512.0,").replace(",2.50,", ",$25E-01,"),
    ],
    ids=["crlf", "semicolons", "title and blank rows", "decimal commas", "formatted numbers"],
)
def test_a_price_file_reads_the_same_however_it_was_saved(saved):
    assert {m: p.tiers for m, p in read_price_lists(saved).items()} == {
        m: p.tiers for m, p in sim.price_lists().items()
    }


@pytest.mark.parametrize("price", ['"2,500"', "2,50", "-1", "nan", ""])
def test_a_doubtful_price_names_its_line(price):
    with pytest.raises(CourseError, match="line 4"):
        read_price_lists(PRICES.replace("Sonnet 5.5,,2,2.50", f"Sonnet 5.5,,2,{price}"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PRICES.encode() + b"Total,,,1,1,1,1,1,1,1,1,,", "fill in title, date, source"),
        (PRICES.replace("2026-11-19", "46345").encode(), "line 2: date is '46345'"),
        (PRICES.replace(",read,", ",cached,").encode(), "It lacks read"),
        (PRICES.splitlines()[0].encode(), "no prices"),
        (PRICES.encode("utf-16"), "not UTF-8"),
        (PRICES.encode() + b" " * billing.MAX_FILE_BYTES, "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_price_file_names_the_cause(content, message, tmp_path, monkeypatch):
    (tmp_path / "prices.csv").write_bytes(content)
    monkeypatch.setattr(billing, "DATA", tmp_path)
    with pytest.raises(CourseError, match=message):
        billing.price_lists.__wrapped__()
