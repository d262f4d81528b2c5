"""What the grader needs of a place where cells run: the sandbox, or an ordinary kernel."""

from contextlib import AbstractContextManager
from typing import Any, Literal, NamedTuple, Protocol

type Role = Literal["student", "given", "test"]
# A relative path, to the file's content and permissions.
type Files = dict[str, tuple[bytes, int]]


class Reply(NamedTuple):
    outputs: list[Any]
    timed_out: bool
    tampering: list[str]
    test_complained: bool


class Lost(Exception):
    """The process died, or had to be killed, during a cell."""

    def __init__(self, *, hung: bool) -> None:
        self.hung = hung


class Session(Protocol):
    def run(self, source: str, role: Role, timeout: float) -> Reply: ...


class Engine(Protocol):
    def prepare(self, secrets: list[str], imports: list[str]) -> None: ...

    def wait_until_ready(self) -> None: ...

    def session(self, files: Files, own_files: list[str]) -> AbstractContextManager[Session]: ...

    def close(self) -> None: ...
