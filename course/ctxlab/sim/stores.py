"""The three stores: the disk, the saved history and the window."""

from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from ctxlab.sim.timeline import CATEGORIES


class Stored(NamedTuple):
    """A file on disk. Versions rise across the whole disk, so they also say which file changed last."""

    tokens: int
    facts: tuple[str, ...] = ()
    version: int = 0
    changed_turn: int = 0


class Disk(dict[str, Stored]):
    clock = 0

    def write(self, path: str, tokens: int, facts: tuple[str, ...], turn: int) -> Stored:
        self.clock += 1
        self[path] = Stored(tokens, facts, self.clock, turn)
        return self[path]


class Item(NamedTuple):
    """A piece of the window. `name` is the path, skill or tool of which it is a copy, taken at `version`."""

    category: int
    tokens: int
    facts: tuple[str, ...] = ()
    name: str = ""
    version: int = 0


class Window:
    """What the model receives. `items` only ever grows; whatever removes something builds a new window."""

    __slots__ = ("copies", "held", "items", "parts", "startup", "startup_tokens", "used")

    def __init__(self, startup: tuple[Item, ...], items: Iterable[Item] = ()) -> None:
        self.startup = startup
        self.items: list[Item] = []
        self.parts = [0] * len(CATEGORIES)
        self.used = 0
        self.held: set[str] = set()
        self.copies: dict[str, Item] = {}
        for item in startup:
            self.add(item)
        self.items.clear()
        self.startup_tokens = self.used
        for item in items:
            self.add(item)

    def add(self, item: Item) -> None:
        category, tokens, facts, name, _ = item
        self.items.append(item)
        self.parts[category] += tokens
        self.used += tokens
        if facts:
            self.held.update(facts)
        if name:
            # Popped first, so that `copies` stays in order of last use.
            self.copies.pop(name, None)
            self.copies[name] = item

    def extend(self, other: Window) -> None:
        """Add all of the other's items at once."""
        self.items += other.items
        self.parts = [*map(add, self.parts, other.parts, strict=True)]
        self.used += other.used
        if other.held:
            self.held |= other.held
        if other.copies:
            for name in self.copies.keys() & other.copies:
                del self.copies[name]
            self.copies |= other.copies

    def copy(self) -> Window:
        twin = Window.__new__(Window)
        twin.startup, twin.startup_tokens, twin.used = self.startup, self.startup_tokens, self.used
        twin.items, twin.parts = self.items.copy(), self.parts.copy()
        twin.held, twin.copies = self.held.copy(), self.copies.copy()
        return twin

    def shared_prefix(self, other: Window) -> int:
        """Tokens from the start up to the first difference: all that a cache can reuse."""
        tokens = 0
        for mine, theirs in zip((*self.startup, *self.items), (*other.startup, *other.items), strict=False):
            # Two messages of one size are still two messages; only start-up content is compared by value.
            if mine is not theirs and (tokens >= self.startup_tokens or mine != theirs):
                break
            tokens += mine.tokens
        return tokens


class Checkpoint(NamedTuple):
    window: Window
    length: int
    edits: int

    def restored(self) -> Window:
        return Window(self.window.startup, self.window.items[: self.length])


class Saved(NamedTuple):
    """A conversation that was left, and how much of it was cached until when."""

    name: str
    conversation: int
    task: str
    window: Window
    checkpoints: tuple[Checkpoint, ...]
    cached: int
    expires: float


# The saved history is every message ever exchanged, with the number of its conversation. Nothing leaves it.
History = list[tuple[int, Item]]
