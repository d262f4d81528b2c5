from ctxlab import tokens

# `shortest` is how many characters an answer must keep.
CASES = [
    {"args": ("Sold 📚", 2), "shortest": 4},
    {"args": ("Sold 📚", 3), "shortest": 6},
    {"args": ("The cart is empty", 3), "shortest": 11},
    {"args": ("Paid 🧾 thanks", 3), "shortest": 4},
    {"args": ("舊書攤", 4), "shortest": 2},
    {"args": ("I see \ufffd on the page", 5), "shortest": 14},
    {"args": ("📚📚", 1), "shortest": 0},
    {"args": ("Bookshelf", 0), "shortest": 0},
]
RETURNS = str


def judge(result, text, budget, shortest):
    if not text.startswith(result):
        return "broken_character" if result.endswith("\ufffd") else "altered"
    if tokens.count(result) > budget:
        return "over_budget", {"used": tokens.count(result), "allowed": budget}
    return "too_short" if len(result) < shortest else None


# %% stub
def cut_to_budget(text, budget):
    raise NotImplementedError  # about 6 lines
