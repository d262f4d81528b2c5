CASES = [
    ([("read", "fees.py"), ("change", "fees.py"), ("mistake", "fees.py"), ("mistake", "cart.py")],),
    ([("change", "fees.py"), ("read", "fees.py"), ("mistake", "fees.py"), ("mistake", "CLAUDE.md")],),
    ([("change", "cart.py"), ("mistake", "cart.py")],),
    ([("read", "a.py"), ("read", "b.py"), ("compact", ["b.py"]), ("mistake", "a.py"), ("mistake", "b.py")],),
    ([("read", "a.py"), ("change", "a.py"), ("compact", ["a.py"]), ("mistake", "a.py")],),
    ([("change", "CLAUDE.md"), ("mistake", "CLAUDE.md"), ("compact", []), ("mistake", "CLAUDE.md")],),
    ([("read", "a.py"), ("change", "a.py"), ("compact", []), ("compact", ["a.py"]), ("mistake", "a.py")],),
]


# %% stub
def diagnose(events):
    raise NotImplementedError  # about 20 lines
