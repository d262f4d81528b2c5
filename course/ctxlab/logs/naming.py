"""Whether a summary still names a file, a command or an instruction. This matches text; it does not understand it."""

import re

from ctxlab.logs.trace import Named

_OPENING = 60
_PREPARATION = re.compile(r"\A(?:\s*(?:cd\s[^&;\n]*(?:&&|;|\n)|\w+=\S*\s|#.*\n))*")
_PROGRAM = re.compile(r"\s*(\S+(?: +[A-Za-z][\w:.-]*(?!\S))?)")


def command_name(command: str) -> str:
    """The program and its subcommand, as a summary would put it: `git commit` for `cd app && git commit -m x`."""
    found = _PROGRAM.match(_PREPARATION.sub("", command[:500]))
    return found[1] if found else ""


def check(touched: list[Named], summary: str) -> list[Named]:
    """Each thing once. A file that was edited does not count as read too."""
    # Each distinct word once, for the many file names: far less to search than the whole summary.
    text = _folded(summary)
    words = " ".join(set(text.split()))
    edited = {one.label for one in touched if one.kind == "edited"}
    distinct: dict[tuple[str, str], int] = {}
    for kind, turn, label, _ in touched:
        if kind != "read" or label not in edited:
            distinct.setdefault((kind, command_name(label) if kind == "command" else label), turn)
    return [
        Named(kind, turn, label, _names(words if len(label.split()) == 1 else text, kind, _folded(label)))
        for (kind, label), turn in distinct.items()
        if label
    ]


def _names(summary: str, kind: str, label: str) -> bool:
    if kind == "prompt":
        return _has_words(summary, label) if len(label) <= _OPENING else label[:_OPENING] in summary
    return _has_words(summary, label if kind == "command" else label.replace("\\", "/").rpartition("/")[2])


def _has_words(text: str, words: str) -> bool:
    """`a.py` is not in `data.py`. Only Latin neighbours count, since Chinese has no spaces and Hebrew has prefixes."""
    at = text.find(words) if words else -1
    while at >= 0:
        neighbours = text[max(0, at - 1) : at] + text[at + len(words) : at + len(words) + 1]
        if not any(letter.isascii() and letter.isalnum() for letter in neighbours):
            return True
        at = text.find(words, at + 1)
    return False


def _folded(text: str) -> str:
    return " ".join(text.replace("`", "").casefold().split())
