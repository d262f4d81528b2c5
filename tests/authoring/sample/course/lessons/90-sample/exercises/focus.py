from ctxlab import tokens
from ctxlab.checks import mentions

BUDGET = 40


def judge(text):
    if tokens.count(text) > BUDGET:
        return "everything", {"used": tokens.count(text)}
    return None if mentions(text, "90-sample/reason") else "no_reason"


# %% stub
focus = """
"""
