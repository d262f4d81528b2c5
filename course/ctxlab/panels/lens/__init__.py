"""The token lens: any text under both encodings, and one text across languages."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from ctxlab import tokens
from ctxlab.i18n import LANGUAGES, N_, SOURCE_LANGUAGE, Translator
from ctxlab.panels import badges, outline
from ctxlab.panels.inputs import Choice, Text, Values
from ctxlab.panels.lens import pieces

TITLE = N_("The token lens")
INPUTS = {
    "sample": Choice(
        N_("Example"),
        {
            "request": N_("A request to an agent"),
            "rule": N_("Project rules"),
            "mixed": N_("Words mixed with code"),
            "story": N_("Everyday prose"),
        },
        resets=("text",),
    ),
    "text": Text(N_("Type or paste any text"), limit=20_000, lines=3),
    "view": Choice("", ("text", "languages"), hidden=True),
    "encoding": Choice("", tokens.ENCODINGS, hidden=True),
}

MOST_CHARACTERS_DRAWN = 1500
MOST_TOKENS_LISTED = 300
LANGUAGE_NAMES = {
    "en": N_("English"),
    "he": N_("Hebrew"),
    "ar": N_("Arabic"),
    "zh-Hant": N_("Traditional Chinese"),
    "zh-Hans": N_("Simplified Chinese"),
}


@cache
def parallel_texts() -> dict[str, dict[str, str]]:
    """{example: {language: text}}."""
    return tomllib.loads(files(__name__).joinpath("texts.toml").read_text("utf-8"))


def draw(values: Values, t: Translator) -> dict[str, Any]:
    versions = parallel_texts()[values["sample"]]
    example = versions.get(t.code, versions[SOURCE_LANGUAGE])
    text = values["text"] or example
    readings = [_reading(text, encoding, t) for encoding in tokens.ENCODINGS]
    compared = _compared(versions, t)
    caveat = t("Counted with OpenAI's encodings. Claude's tokenizer is not public, and its counts differ.")
    if values["view"] == "text":
        head, rows = [], [[one["name"], one["count"]] for one in readings]
    else:
        head = [t("Language"), *(one["name"] for one in readings)]
        rows = [[row[0]["label"], *(one["count"] for one in row)] for row in zip(*compared.values(), strict=True)]
    return {
        "outline": outline.of([text[:MOST_CHARACTERS_DRAWN]], head, rows),
        "badges": [badges.exact(t, caveat)],
        "example": example,
        "dir": pieces.direction(text[:MOST_CHARACTERS_DRAWN]),
        "cut": t("The counts cover the whole text. Only its beginning is drawn.") * any(r["cut"] for r in readings),
        "sizes": [
            {"label": t("Words between spaces"), "value": t.number(len(text.split()))},
            {"label": t("Characters"), "value": t.number(len(text))},
            {"label": t("Bytes"), "value": t.number(len(text.encode()))},
        ],
        "readings": readings,
        "compared": compared,
        "words": {
            "text": t("Any text"),
            "languages": t("One text in several languages"),
            "encoding": t("Encoding"),
            "display": t("Show the tokens"),
            "inline": t("In the text"),
            "listed": t("One by one"),
            "key": t("Each patch of colour is one token. A striped, underlined character is split between tokens."),
            "key_listed": t("Under each token is the number that the model receives. `␣` is a space."),
            "key_bytes": t("A code such as `D7` is one byte of a split character."),
            "premium": t("The multiple compares with English. It holds for this text, not for every text."),
            "caveat": caveat,
        },
    }


def _reading(text: str, encoding: str, t: Translator) -> dict[str, Any]:
    ids, cut = tokens.encode(text, encoding), tokens.pieces(text, encoding)
    listed = zip(ids[:MOST_TOKENS_LISTED], cut, strict=False)
    return {
        "name": f"`{encoding}`",
        "age": t("newer, larger vocabulary") if encoding == tokens.DEFAULT else t("older, smaller vocabulary"),
        "count": t.plural("{n} token", "{n} tokens", len(ids)),
        "density": t("Characters per token: {ratio}", ratio=t.number(len(text) / len(ids), 1)),
        "runs": [list(run) for run in pieces.runs(text[:MOST_CHARACTERS_DRAWN], cut)],
        "listed": [{"id": str(id), "parts": [list(part) for part in pieces.spelled(piece)]} for id, piece in listed],
        "cut": len(text) > MOST_CHARACTERS_DRAWN or len(ids) > MOST_TOKENS_LISTED,
    }


def _compared(versions: dict[str, str], t: Translator) -> dict[str, list[dict[str, Any]]]:
    cuts = {name: {code: tokens.pieces(text, name) for code, text in versions.items()} for name in tokens.ENCODINGS}
    # One scale for both encodings, so that switching between them shows the bars change.
    longest = max(len(cut) for by_language in cuts.values() for cut in by_language.values())
    return {
        encoding: [
            {
                "lang": code,
                "dir": LANGUAGES[code].direction,
                "label": t(LANGUAGE_NAMES.get(code, LANGUAGES[code].name)),
                "count": t.plural("{n} token", "{n} tokens", len(cut)),
                "premium": "×" + t.number(len(cut) / len(by_language[SOURCE_LANGUAGE]), 2),
                "share": round(len(cut) / longest, 4),
                "runs": [list(run) for run in pieces.runs(versions[code], cut)],
            }
            for code, cut in by_language.items()
        ]
        for encoding, by_language in cuts.items()
    }
