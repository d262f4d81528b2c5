"""A session's state, and the accounting that every event goes through."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from ctxlab.sim import billing, profiles
from ctxlab.sim.assumptions import Assumptions
from ctxlab.sim.billing import PriceList
from ctxlab.sim.facts import Fact, FactBook
from ctxlab.sim.luck import Draw, Key, draw
from ctxlab.sim.profiles import Profile
from ctxlab.sim.project import AUTO_MEMORY, INSTRUCTIONS, McpServer, Project
from ctxlab.sim.startup import startup_items
from ctxlab.sim.stores import Checkpoint, Disk, History, Item, Saved, Stored, Window
from ctxlab.sim.timeline import Request, Step, Timeline
from ctxlab.sim.validation import check_choice, check_number

_DEFAULT_ASSUMPTIONS = Assumptions()


class Stopped(Exception):
    """The agent cannot go on until the user makes room."""


class Session:
    """`cache` is "short" or "long": the price list's two lifetimes. With `record` off, only totals are kept."""

    def __init__(
        self,
        project: Project | None = None,
        facts: Iterable[Fact] = (),
        *,
        profile: str | Profile = "200k",
        model: str | PriceList | None = None,
        cache: str = "short",
        assumptions: Assumptions = _DEFAULT_ASSUMPTIONS,
        seed: int = 0,
        record: bool = True,
    ) -> None:
        check_choice("cache", cache, ("short", "long"))
        check_number("seed", seed, 0, 2**63, whole=True)
        self.project = project = project or Project()
        self.facts = FactBook(facts)
        self.profile = profiles.profile(profile)
        self.prices = billing.prices(model or self.profile.model)
        self.long_cache = cache == "long"
        self.assumptions = assumptions
        self.seed = seed
        self.luck: Callable[[int, Key], float] = draw
        self.record = record
        # Shared by the branches of one comparison, which keep neither steps nor history. See shortcuts.py.
        self.shortcuts: dict[Hashable, Any] | None = None
        self.timeline = Timeline(self.profile.window, self.profile.threshold)

        self.disk = Disk({INSTRUCTIONS: Stored(project.instructions), AUTO_MEMORY: Stored(project.auto_memory)})
        self.disk.update({file.path: Stored(file.tokens, self.facts.parts(file.facts)) for file in project.files})
        self.path_rules = [file for file in project.files if file.applies_to]
        self.servers: tuple[McpServer, ...] = tuple(project.servers)
        self.history: History = []
        self.window = Window(self.startup())

        self.turn = 0
        self.event = -1
        self.task = ""
        self.conversation = 0
        self.parent: Session | None = None
        self.saved: tuple[Saved, ...] = ()
        self.checkpoints: tuple[Checkpoint, ...] = ()
        self.undo: list[tuple[str, Stored | None]] = []
        self.background: tuple[str, ...] = ()
        self.losses: dict[str, tuple[str, int]] = {}
        self.occurrences: dict[object, int] = {}
        self.draws: list[Draw] = []
        self.last_compaction = -(10**9)
        self.left_out_of_note: frozenset[str] = frozenset()
        self.refills = 0
        self.reading_first = True

        self.cached = 0
        self.expires = 0.0
        self.miss = "start"
        self.log("startup")

    def startup(self) -> tuple[Item, ...]:
        return startup_items(self.profile, self.project, self.disk, self.servers)

    def fork(self, seed: int | None = None, record: bool | None = None) -> Session:
        """An independent copy, to try another future."""
        twin = self.shallow_copy()
        twin.seed = self.seed if seed is None else seed
        twin.record = self.record if record is None else record
        twin.timeline = self.timeline.copy(twin.record)
        twin.disk = Disk(self.disk)
        twin.disk.clock = self.disk.clock
        twin.window, twin.history, twin.undo = self.window.copy(), self.history.copy(), self.undo.copy()
        twin.losses, twin.occurrences = self.losses.copy(), self.occurrences.copy()
        twin.draws = []
        return twin

    def shallow_copy(self) -> Session:
        twin = Session.__new__(Session)
        twin.__dict__.update(self.__dict__)
        return twin

    def add(self, item: Item) -> None:
        self.window.add(item)
        self.history.append((self.conversation, item))

    def replace_window(self, window: Window, how: str, miss: str) -> None:
        """Note what the new window lacks, and cut the cache at the first change."""
        self.lose(self.window.held - window.held, how)
        prefix = window.shared_prefix(self.window)
        if prefix < self.cached:
            self.cached, self.miss = prefix, miss
        self.window = window

    def lose(self, parts: Iterable[str], how: str) -> None:
        self.losses.update(dict.fromkeys(parts, (how, self.turn)))

    def happens(self, chance: float, *key: object) -> bool:
        happened = self.luck(self.seed, key) < chance
        self.draws.append((key, chance, happened))
        return happened

    def count(self, key: object) -> int:
        """How many times this has come up before. It keys a draw in the same way on every branch."""
        self.occurrences[key] = seen = self.occurrences.get(key, -1) + 1
        return seen

    @property
    def cache_minutes(self) -> int:
        return self.prices.long_minutes if self.long_cache else self.prices.short_minutes

    def send(
        self, output: int, beyond: int = 0, requests: int = 1, earlier: int = 0, *, one_off: bool = False
    ) -> Request | None:
        """Bill a request for the whole window and `beyond` more tokens. Nothing new in a `one_off` is worth caching.

        It may be the last of several `requests` in a row. Each then reads from the cache what the one before it sent,
        which is `earlier` tokens in all.
        """
        timeline, prices, assumed = self.timeline, self.prices, self.assumptions
        context = self.window.used + beyond
        if context > timeline.window:
            raise Stopped("overflow")
        read, miss, now = self.cached, self.miss, timeline.minutes
        if read and now > self.expires:
            read, miss = 0, "expired"
        if read < prices.min_cacheable:
            read = 0
        fresh = context - read
        written = 0 if one_off or context < prices.min_cacheable else fresh
        self.cached = read + written
        read += earlier
        rates = prices.rates(context)
        cost = rates.cost(fresh - written, written, read, output, self.long_cache)
        uncached_cost = rates.cost(context + earlier, 0, 0, output)

        timeline.requests += requests
        timeline.input += fresh - written
        timeline.cache_write += written
        timeline.cache_read += read
        timeline.output += output
        timeline.cost += cost
        timeline.uncached_cost += uncached_cost
        seconds = requests * assumed.request_seconds + output / assumed.output_speed + fresh / assumed.input_speed
        timeline.minutes = now = now + seconds / 60
        self.miss, self.expires = "", now + self.cache_minutes
        return Request(fresh - written, written, read, output, cost, uncached_cost, miss) if self.record else None

    def log(self, kind: str, label: str = "", request: Request | None = None, note: str = "", full: int = 0) -> None:
        if self.record:
            main, timeline = self.parent or self, self.timeline
            parts = tuple(main.window.parts)
            timeline.steps.append(
                Step(kind, label, self.turn, main.event, timeline.minutes, parts, request, note, main is not self, full)
            )
