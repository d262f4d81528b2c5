"""Written scenarios: course/scenarios/<name>/ becomes one JSON file per language in the simulator's data."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ctxlab import tokens
from ctxlab.authoring import glossary
from ctxlab.authoring.blocks import load_blocks
from ctxlab.authoring.files import Problems, json_bytes, read_source
from ctxlab.authoring.scenarios_proof import play_problems, structure_problems
from ctxlab.errors import CourseError
from ctxlab.i18n import LANGUAGES, SOURCE_LANGUAGE
from ctxlab.sim.facts import WHY

Blocks = Mapping[str, str]

_SEPARATOR = re.compile("[,\u060c\u3001\uff0c]")
_COUNTED = ("prompt", "reply")


def data_folder(root: Path) -> Path:
    return root / "course" / "ctxlab" / "sim" / "data"


def outputs(root: Path) -> dict[Path, bytes]:
    sources = root / "course" / "scenarios"
    if not sources.is_dir():
        return {}
    texts = _texts(sources)
    words = {name.removeprefix("cues."): _cues(texts, name)[0] for name in texts[SOURCE_LANGUAGE]}
    files = {data_folder(root) / "cues.json": json_bytes(words)}
    problems: list[str] = []
    for folder in sorted(sources.glob("[!.]*/")):
        try:
            for lang, data in _scenario(folder, words["linking"]).items():
                files[data_folder(root) / "scenarios" / lang / f"{folder.name}.json"] = json_bytes(data)
        except CourseError as error:
            problems.append(str(error))
    Problems.raise_any(problems)
    return files


def _scenario(folder: Path, linking: list[str]) -> dict[str, dict[str, Any]]:
    path = folder / "scenario.toml"
    try:
        structure = tomllib.loads(read_source(path))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path}: {error}") from None
    texts = _texts(folder)
    Problems.raise_any(f"{path}: {problem}" for problem in structure_problems(structure, texts[SOURCE_LANGUAGE]))
    built = {}
    for lang, blocks in texts.items():
        built[lang] = {
            **structure,
            "name": folder.name,
            "title": blocks["title"],
            "events": [_event(event, blocks) for event in structure["events"]],
            "facts": [_fact(name, kind, blocks, texts) for name, kind in structure.get("facts", {}).items()],
            "texts": {name: text for name, text in blocks.items() if not name.startswith(("say.", "fact.", "cues."))},
        }
    Problems.raise_any(
        f"{folder} ({lang}): {fault}" for lang, data in built.items() for fault in play_problems(data, linking)
    )
    return built


def _texts(folder: Path) -> dict[str, Blocks]:
    texts: dict[str, Blocks] = {lang: load_blocks(folder, lang) for lang in LANGUAGES}
    Problems.raise_any(_wording_problems(folder, texts))
    return texts


def _wording_problems(folder: Path, texts: Mapping[str, Blocks]) -> Iterator[str]:
    for lang, blocks in texts.items():
        for name, text in blocks.items():
            where = f"{folder / lang}.md: the block '{name}'"
            if not name.startswith("cues."):
                yield from (f"{where}: {problem}" for problem in glossary.problems(text, lang))
            elif len(_groups(text)) != len(_groups(texts[SOURCE_LANGUAGE][name])):
                yield f"{where} needs as many lines as the English, each with the same meaning."


def _event(event: Mapping[str, Any], blocks: Blocks) -> dict[str, Any]:
    built = dict(event)
    if "say" in built:
        text = blocks[f"say.{built.pop('say')}"]
        built["task" if event["do"] == "delegate" else "text"] = text
        if event["do"] in _COUNTED:
            built.setdefault("tokens", tokens.count(text))
    if "events" in built:
        built["events"] = [_event(inner, blocks) for inner in built["events"]]
    return built


def _fact(name: str, kind: str, blocks: Blocks, texts: Mapping[str, Blocks]) -> dict[str, Any]:
    text, reason = blocks[f"fact.{name}"], blocks.get(f"fact.{name}{WHY}", "")
    return {
        "id": name,
        "kind": kind,
        "text": text,
        "tokens": tokens.count(text),
        "reason": reason,
        "reason_tokens": tokens.count(reason),
        "cues": _cues(texts, f"cues.{name}"),
        "reason_cues": _cues(texts, f"cues.{name}{WHY}") if reason else [],
    }


def _cues(texts: Mapping[str, Blocks], name: str) -> list[list[str]]:
    """Line by line, the phrases of all languages together: a text is judged the same whatever the page's language."""
    lines = zip(*(_groups(blocks[name]) for blocks in texts.values()), strict=True)
    return [list(dict.fromkeys(phrase for group in line for phrase in group)) for line in lines]


def _groups(block: str) -> list[list[str]]:
    groups = ([phrase.strip() for phrase in _SEPARATOR.split(line) if phrase.strip()] for line in block.split("\n"))
    return [group for group in groups if group]
