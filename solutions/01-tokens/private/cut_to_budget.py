# %% reference
def cut_to_budget(text, budget):
    ids = ctxlab.tokens.encode(text)[:budget]
    while not text.startswith(ctxlab.tokens.decode(ids)):
        ids = ids[:-1]
    return ctxlab.tokens.decode(ids)


# %% alternative
def cut_to_budget(text, budget):
    beginnings = (text[:end] for end in range(len(text), -1, -1))
    return next(beginning for beginning in beginnings if ctxlab.tokens.count(beginning) <= budget)


# %% wrong broken_character
def cut_to_budget(text, budget):
    return ctxlab.tokens.decode(ctxlab.tokens.encode(text)[:budget])


# %% wrong altered
def cut_to_budget(text, budget):
    return ctxlab.tokens.decode(ctxlab.tokens.encode(text)[:budget]).replace("\ufffd", "")


# %% wrong over_budget
def cut_to_budget(text, budget):
    return text[: budget * 4]


# %% wrong too_short
def cut_to_budget(text, budget):
    return text[: budget // 4]


# %% hidden
def hidden(rng):
    def case(text, budget):
        ids = tokens.encode(text)
        beginnings = (tokens.decode(ids[:end]) for end in range(budget + 1))
        whole = [start for start in beginnings if text.startswith(start) and tokens.count(start) <= budget]
        return {"args": (text, budget), "shortest": len(whole[-1])}

    for ending in ("🧾 is missing", "舊書攤的書籤", "ההזמנה לא הגיעה 📦", "لم تصل الطلبية 📦"):
        opening = f"Order {rng.randrange(10**3, 10**9)}: "
        for extra in range(5):
            yield case(opening + ending, tokens.count(opening) + extra)
    text = f"Title {rng.randrange(10**3, 10**9)} shows \ufffd and 📚"
    for budget in (0, tokens.count(text) - 1, tokens.count(text), tokens.count(text) + 9):
        yield case(text, budget)
