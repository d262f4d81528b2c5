PLACES = {"goal": "PROGRESS.md", "no-reset": "CLAUDE.md", "no-redis": "chat", "port": "MEMORY.md", "steps": "PLAN.md"}
CASES = [(PLACES, ["PROGRESS.md"]), (PLACES, []), (PLACES, ["PLAN.md", "PROGRESS.md"]), ({"goal": "chat"}, [])]


# %% stub
def known_on_monday(places, read_first):
    raise NotImplementedError  # 2 lines
