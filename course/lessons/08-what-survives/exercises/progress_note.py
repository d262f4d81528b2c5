import re

from ctxlab import tokens
from ctxlab.checks import mentions

BUDGET = 320
# Each topic, and what must stand beside it in the same section.
TOPICS = {"goal": None, "done": "proof", "decision": "decision_reason", "rejected": "rejected_reason", "next": None}


def says(section, cue):
    return mentions(section, f"08-what-survives/{cue}")


def judge(text):
    if tokens.count(text) > BUDGET:
        return "too_long", {"used": tokens.count(text), "budget": BUDGET}
    western_digits = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    sections = [part for part in re.split(r"(?m)^\s*[#＃]+", western_digits) if len(part.strip().splitlines()) > 1]
    if len(sections) < len(TOPICS):
        return "sections"
    about = [{topic for topic in TOPICS if says(section, topic)} for section in sections]
    if sum(len(topics) >= len(TOPICS) - 1 for topics in about) > 1 or set(TOPICS) in about:
        return "word_list"
    for topic, support in TOPICS.items():
        homes = [section for section, topics in zip(sections, about, strict=True) if topic in topics]
        if not any(support is None or says(section, support) for section in homes):
            return topic
    return None


# %% stub
progress_note = """
"""
