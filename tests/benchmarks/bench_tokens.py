"""Counting tokens, beside plain tiktoken with its vocabulary already downloaded."""

from functools import cache
from importlib.metadata import version

import peers
from generated import text
from measuring import Row, answers, both, calls, scratch

CHARACTERS = 50_000
OURS = "from ctxlab import tokens; tokens.count(text)"
PLAIN = "import tiktoken; len(tiktoken.get_encoding('o200k_base').encode_ordinary(text))"


@cache
def _counts(call, scale):
    folder = scratch()
    for n in range(answers()):
        (folder / str(n)).write_text(text(CHARACTERS * scale, n), "utf-8")
    each = f"text = open(f'{folder}/{{n}}', encoding='utf-8').read()"
    return calls("", each, call, peers.tiktoken_cache() if call == PLAIN else None)


def _row(what, which):
    ours = both(lambda scale: _counts(OURS, scale)[which])
    peer = peers.beside(
        f"tiktoken {version('tiktoken')}", lambda: both(lambda scale: _counts(PLAIN, scale)[which]), ours
    )
    return Row(f"`tokens.count`, {what}", f"{CHARACTERS:,} characters", ours, peer)


def rows():
    yield _row("the first, with the import", 0)
    yield _row("of another text", 1)
