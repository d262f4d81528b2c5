"""An agent product's numbers on one date. The files in data/profiles give each number's source."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ctxlab.errors import CourseError
from ctxlab.sim.validation import check_choice, check_number

DATA = Path(__file__).with_name("data")


def data_names(suffix: str, *folder: str) -> list[str]:
    """The files of one kind in a data folder, without what editors and file managers leave beside them."""
    names = (file.name for file in DATA.joinpath(*folder).iterdir())
    return sorted(name.removesuffix(suffix) for name in names if name.endswith(suffix) and not name.startswith("."))


PROFILES = tuple(reversed(data_names(".toml", "profiles")))


@dataclass(frozen=True, slots=True)
class Profile:
    title: str
    date: str
    model: str
    window: int
    reserve: int
    refills_before_stop: int
    idle_compaction_above: int
    idle_compaction_minutes: int
    checkpoints: int
    reload_files: int
    reload_file_tokens: int
    reload_skill_tokens: int
    reload_skills_total: int
    summary_max_tokens: int
    command_characters: int
    failed_command_characters: int
    hook_characters: int
    report_characters: int
    auto_memory_characters: int
    mcp_result_tokens: int
    mcp_auto_share: float
    skill_list_share: float
    read_page_tokens: int
    preview_characters: int
    system_tokens: int
    tool_tokens: int
    subagent_startup_tokens: int
    report_tokens: int
    call_framing_tokens: int
    characters_per_token: float
    environment_tokens: int

    def __post_init__(self) -> None:
        check_number("reserve", self.reserve, whole=True)
        check_number("window", self.window, self.reserve + 1, whole=True)

    @property
    def threshold(self) -> int:
        """The size at which automatic compaction runs."""
        return self.window - self.reserve

    def tokens_in(self, characters: int) -> int:
        return round(characters / self.characters_per_token)


def profile(name: str | Profile = "200k") -> Profile:
    """The profile of that name: "200k" or "1m"."""
    if isinstance(name, Profile):
        return name
    name = str(name).strip().lower()
    check_choice("profile", name, PROFILES)
    return _load(name)


@cache
def calibration() -> dict[str, Any]:
    """Sizes and shares measured in real session logs."""
    return tomllib.loads(DATA.joinpath("calibration.toml").read_text("utf-8"))


@cache
def _load(name: str) -> Profile:
    try:
        return Profile(**_fields(name))
    except (TypeError, ValueError) as error:
        raise CourseError(f"profiles/{name}.toml: {error}") from None


def _fields(name: str, *heirs: str) -> dict[str, Any]:
    fields = tomllib.loads(DATA.joinpath("profiles", f"{name}.toml").read_text("utf-8-sig"))
    if "like" not in fields:
        return fields
    like = fields.pop("like")
    check_choice("like", like, [other for other in PROFILES if other not in (name, *heirs)])
    return {**_fields(like, name, *heirs), **fields}
