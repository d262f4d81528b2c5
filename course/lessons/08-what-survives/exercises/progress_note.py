import re

from ctxlab import tokens
from ctxlab.checks import mentions

BUDGET = 320
# Tokens outside the headings. The tersest notes that still make sense have about 30.
SHORTEST = 20
# Each topic, and what must stand beside it in the same section.
TOPICS = {"goal": None, "done": "proof", "decision": "decision_reason", "rejected": "rejected_reason", "next": None}


def says(section, cue):
    return mentions(section, f"08-what-survives/{cue}")


def judge(text):
    if tokens.count(text) > BUDGET:
        return "too_long", {"used": tokens.count(text), "budget": BUDGET}
    western_digits = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    # The 20 in a year is not a number of minutes.
    plain = re.sub(r"\d{3,}", "", western_digits)
    # A section's text may follow a colon on the heading's own line.
    headed = [re.split(r"[:：\n]", part.strip(), maxsplit=1) for part in re.split(r"(?m)^\s*[#＃]+", plain)]
    sections = [" ".join(part) for part in headed if len(part) == 2]
    if len(sections) < len(TOPICS):
        return "sections"
    about = [{topic for topic in TOPICS if says(section, topic)} for section in sections]
    if sum(len(topics) >= len(TOPICS) - 1 for topics in about) > 1 or set(TOPICS) in about:
        return "word_list"
    for topic, support in TOPICS.items():
        homes = [section for section, topics in zip(sections, about, strict=True) if topic in topics]
        if not any(support is None or says(section, support) for section in homes):
            return topic
    bodies = " ".join(part[1] for part in headed if len(part) == 2)
    return "word_list" if tokens.count(bodies) < SHORTEST else None


# %% stub
progress_note = """
"""
