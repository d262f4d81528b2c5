"""The manifest of languages."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

SOURCE_LANGUAGE = "en"


class Language(NamedTuple):
    code: str
    name: str
    direction: str
    cldr: str
    site: str
    derived_from: str | None = None
    opencc: str | None = None


LANGUAGES = {
    code: Language(code, **fields)
    for code, fields in tomllib.loads(files("ctxlab.i18n").joinpath("languages.toml").read_text("utf-8")).items()
}
