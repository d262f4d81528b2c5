CASES = [
    ([{"kind": "instructions", "tokens": 100}, {"kind": "skill", "tokens": 900, "description": 20}],),
    ([{"kind": "instructions", "tokens": 100}, {"kind": "import", "tokens": 450}],),
    ([{"kind": "instructions", "tokens": 110}, {"kind": "document", "tokens": 450}],),
    ([{"kind": "rule", "tokens": 70}, {"kind": "path_rule", "tokens": 140}, {"kind": "import", "tokens": 300}],),
    ([],),
]


# %% stub
def always_loaded(files):
    raise NotImplementedError  # about 7 lines
