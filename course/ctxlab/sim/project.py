"""What exists before a session starts: the files, and how the agent is set up."""

from dataclasses import dataclass

from ctxlab.sim.assumptions import MCP_TOKENS, MCP_TOOLS
from ctxlab.sim.validation import check_choice, check_number

INSTRUCTIONS = "CLAUDE.md"
AUTO_MEMORY = "MEMORY.md"
MCP_MODES = ("deferred", "preloaded", "auto", "off")


@dataclass(frozen=True, slots=True)
class File:
    """`applies_to` makes it a path rule or a nested CLAUDE.md: it loads when a file matching that glob is touched."""

    path: str
    tokens: int
    facts: tuple[str, ...] = ()
    applies_to: str = ""

    def __post_init__(self) -> None:
        check_number("tokens", self.tokens, whole=True)


@dataclass(frozen=True, slots=True)
class McpServer:
    """`tokens` is all of its tool definitions together."""

    name: str
    tools: int = MCP_TOOLS
    tokens: int = MCP_TOKENS

    def __post_init__(self) -> None:
        check_number("tools", self.tools, 1, 10_000, whole=True)
        check_number("tokens", self.tokens, whole=True)

    @property
    def name_tokens(self) -> int:
        # Assumed: a dozen tokens for each tool's name, and a short note from the server.
        return min(self.tokens, 12 * self.tools + 100)


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    tokens: int = 2000
    description_tokens: int = 60
    facts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_number("tokens", self.tokens, whole=True)
        check_number("description_tokens", self.description_tokens, whole=True)


@dataclass(frozen=True, slots=True)
class Project:
    """The sizes are assumptions, after the illustrative ones in Claude Code's documentation.

    `instructions` and `auto_memory` size CLAUDE.md and MEMORY.md unless `files` lists them. `always_loaded` names
    unscoped rules, imports and a plan-mode plan. CLAUDE.md asks the agent to begin with any `read_first` files.
    """

    instructions: int = 2100
    auto_memory: int = 680
    files: tuple[File, ...] = ()
    always_loaded: tuple[str, ...] = ()
    read_first: tuple[str, ...] = ("PROGRESS.md",)
    servers: tuple[McpServer, ...] = ()
    mcp: str = "deferred"
    skills: tuple[Skill, ...] = ()
    compact_instructions: str = ""
    compact_hook: int = 0
    auto_compact: bool = True
    idle_compaction: bool = False
    clear_output_first: bool = False

    def __post_init__(self) -> None:
        for name in ("instructions", "auto_memory", "compact_hook"):
            check_number(name, getattr(self, name), whole=True)
        check_choice("mcp", self.mcp, MCP_MODES)
