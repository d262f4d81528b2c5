def topic(name, tokens, needed):
    return {"name": name, "tokens": tokens, "needed": needed}


CASES = [
    ([topic("release", 2000, 0.25), topic("style", 2000, 1), topic("money", 40, 0.25)], 20, 200),
    ([topic("tables", 240, 0.5), topic("routes", 241, 0.5)], 20, 200),
    ([topic("search", 4000, 0.75), topic("old sale", 15, 0)], 20, 200),
    ([], 20, 200),
]


# %% stub
def worth_moving(topics, pointer, fetch):
    raise NotImplementedError  # about 5 lines
