"""Dated numbers about the agents, from data/agents.toml."""

import tomllib
from importlib.resources import files
from typing import Any

DATA = files("ctxlab.logs").joinpath("data")
AGENTS: dict[str, Any] = tomllib.loads(DATA.joinpath("agents.toml").read_text("utf-8-sig"))
