"""What can happen in a session. Sizes are tokens; `facts` are what an event says, `needs` what it relies on."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, MISSING, dataclass, fields
from functools import cache
from typing import Any, ClassVar, cast, dataclass_transform

from ctxlab.errors import InputError
from ctxlab.sim.assumptions import CALL, MCP_TOKENS, MCP_TOOLS
from ctxlab.sim.validation import MAX_TOKENS, check_choice, check_number

EVENTS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        dataclass(frozen=True)(cls)
        if kind:
            cls.kind = kind
            EVENTS[kind] = cls

    def __post_init__(self) -> None:
        for name, shape, optional in _shapes(cast(Any, type(self))):
            value: Any = getattr(self, name)
            if type(value) is shape and not isinstance(value, float) and not _out_of_range(value):
                continue
            if value is None and optional:
                continue
            if shape is int or shape is float:
                check_number(name, value, whole=shape is int)
            elif shape is tuple and isinstance(value, str | list):
                object.__setattr__(self, name, (value,) if isinstance(value, str) else tuple(value))
            else:
                raise InputError("`{name}` must be of type `{kind}`.", name=name, kind=shape.__name__)


def _out_of_range(value: object) -> bool:
    return isinstance(value, int) and not 0 <= value <= MAX_TOKENS


@cache
def _shapes(event: type[Event]) -> tuple[tuple[str, type, bool], ...]:
    def shape(annotation: Any) -> type:
        plain: type = annotation.__args__[0] if annotation in (int | None, str | None) else annotation
        return getattr(plain, "__origin__", plain)

    return tuple((f.name, shape(f.type), f.default is None) for f in fields(event))


class Action(Event):
    """The agent's own doing: at least one request. `uses` are files whose current text it relies on."""

    _: KW_ONLY
    facts: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()


class Prompt(Event, kind="prompt"):
    """The user's message. It opens a turn, and names a `task` if it starts a new one."""

    tokens: int = 40
    text: str = ""
    facts: tuple[str, ...] = ()
    task: str = ""


class Mention(Event, kind="mention"):
    """`@path` attaches a file with no request. A folder, written with a final slash, gives only its listing."""

    path: str
    tokens: int | None = None


class Reply(Action, kind="reply"):
    tokens: int = 150
    text: str = ""


class Read(Action, kind="read"):
    """`tokens` is needed only for a file that is not on the project's disk yet."""

    path: str
    tokens: int | None = None


class Edit(Action, kind="edit"):
    """Change a file, or create it. `tokens` is the text that the agent writes."""

    path: str
    tokens: int = 250
    result: int = 40


class Run(Action, kind="run"):
    """A shell command or a search. `tokens` is its output before any cap."""

    command: str
    tokens: int = 90
    failed: bool = False
    background: bool = False
    call: int = CALL


class CallMcp(Action, kind="mcp"):
    server: str
    tokens: int = 1000


class UseSkill(Action, kind="skill"):
    name: str


class Delegate(Action, kind="delegate"):
    """A subagent does `events` in its own window. `agent` is "general", "explore" (no CLAUDE.md) or "fork"."""

    task: str
    events: tuple[Event, ...] = ()
    report: int | None = None
    agent: str = "general"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("agent", self.agent, ("general", "explore", "fork"))
        if not all(isinstance(event, Action) and not isinstance(event, Delegate) for event in self.events):
            raise InputError("A subagent can only read, edit, run commands, use tools and reply.")


class Hook(Event, kind="hook"):
    name: str
    tokens: int = 100
    facts: tuple[str, ...] = ()


class ConnectMcp(Event, kind="connect"):
    name: str
    tools: int = MCP_TOOLS
    tokens: int = MCP_TOKENS


class HandEdit(Event, kind="hand_edit"):
    """The user changes a file outside the agent."""

    path: str
    text: str = ""


class Remember(Event, kind="remember"):
    """The user writes facts into a file, such as CLAUDE.md or PROGRESS.md."""

    facts: tuple[str, ...]
    path: str = "CLAUDE.md"


class Idle(Event, kind="idle"):
    minutes: float


class SwitchModel(Event, kind="model"):
    model: str


class ClearOutput(Event, kind="clear_output"):
    """Replace all but the latest `keep` tool results with placeholders."""

    keep: int = 3


class Compact(Event, kind="compact"):
    """`/compact`, with a `focus` in words or as fact ids in `keep`; or with your own `summary` of `tokens` tokens."""

    focus: str | None = None
    keep: tuple[str, ...] = ()
    summary: str | None = None
    tokens: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.focus is not None and not self.focus.strip():
            raise InputError("The focus is empty. Say what the summary must keep, or compact without a focus.")


class WriteNote(Event, kind="note"):
    """The agent writes a hand-over note to disk."""

    path: str = "PROGRESS.md"


class Clear(Event, kind="clear"):
    """`/clear`. The conversation that it leaves can be resumed as `name`."""

    name: str = ""


class Resume(Event, kind="resume"):
    """`/resume`: the conversation called `name`, or the latest one."""

    name: str = ""


class Rewind(Event, kind="rewind"):
    """`/rewind` to just before the prompt that is `turns` turns back."""

    turns: int = 1
    conversation: bool = True
    code: bool = False


class Decision(Event, kind="decision"):
    """A point at which a policy or a player chooses a move. A rewind from here goes back `rewind_turns` turns."""

    text: str = ""
    rewind_turns: int = 1


def event_from(data: Mapping[str, Any]) -> Event:
    """An event from plain data, such as `{"do": "read", "path": "app.py", "tokens": 1200}`."""
    values = dict(data)
    kind = values.pop("do", None)
    check_choice("do", kind, EVENTS)
    known = {f.name: f for f in fields(EVENTS[kind])}
    for name in values:
        check_choice(kind, name, known)
    for name, spec in known.items():
        if spec.default is MISSING and name not in values:
            raise InputError("The event `{kind}` needs a value for `{name}`.", kind=kind, name=name)
    if "events" in values:
        values["events"] = [event_from(inner) for inner in values["events"]]
    return EVENTS[kind](**values)
