import re

from ctxlab import tokens
from ctxlab.checks import mentions

BUDGET = 150
TOPICS = ("goal", "rules", "reasons", "rejected", "files", "next_step")


def judge(text):
    used = tokens.count(text.strip())
    if used > BUDGET:
        return "too_long", {"used": used, "budget": BUDGET}
    if _is_word_list(text):
        return "word_list"
    kept, dropped = _keep_and_drop(text)
    for topic in TOPICS:
        if not _says(kept, topic):
            return f"no_{topic}"
    return None if _says(dropped, "noise") else "no_noise"


def _says(text, cue):
    return mentions(text, f"05-compaction/{cue}")


def _is_word_list(text):
    pieces = [words for piece in re.split(r"[.,;:!\n،؛。，、；：！]", text) if (words := re.findall(r"\w+", piece))]
    # Chinese has no spaces, and most of its words are two characters long.
    phrases = [words for words in pieces if len(words) > 1 or re.search(r"[\u4e00-\u9fff]{4}", words[0])]
    return len(pieces) < 2 or len(phrases) < max(2, len(pieces) / 4)


def _keep_and_drop(text):
    """What the text asks to keep, and to drop. A line that ends in a colon governs the list below it."""
    kept, dropped, heading = [], [], ""
    for line in filter(None, map(str.strip, text.splitlines())):
        is_item = re.match(r"[-*•\d]", line)
        if line.endswith((":", "：")):
            heading = line
        for sentence in re.split(r"[.;!؛。；！]", line):
            governed = not (_says(sentence, "keep") or (_says(sentence, "drop") and not is_item))
            said = f"{heading} {sentence}" if governed else sentence
            if _says(said, "drop"):
                dropped.append(sentence)
            if _says(said, "keep") or not _says(said, "drop"):
                kept.append(sentence)
    return " ".join(kept), " ".join(dropped)


# %% stub
my_focus = """
"""
