"""The two things that an agent reads out of an instruction file: its front matter and its imports."""

import re

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$\n?", re.S | re.M)
_FIELD = re.compile(r"^([\w-]+):[ \t]*(?:[>|][+-]?[ \t]*$)?(.*(?:\n(?:[ \t-].*)?$)*)", re.M)
_CODE = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)|`[^`\n]*`", re.S | re.M)
_IMPORT = re.compile(r"(?<!\S)@((?:\\ |\S)+)")


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Each top-level field as one line of text, and the body. Pyodide has no YAML, and these are often not valid."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    fields = {name.lower(): " ".join(value.split()).strip("\"'") for name, value in _FIELD.findall(found[1])}
    return fields, text[found.end() :]


def imports(text: str) -> list[str]:
    """The `@path` references outside code."""
    names = _IMPORT.findall(_CODE.sub(" ", text))
    return [name.replace("\\ ", " ").partition("#")[0].rstrip(".,;:!?)") for name in names]
