CASES = [
    ({"CLAUDE.md": ["api.md"], "api.md": ["errors.md"], "errors.md": [], "old.md": []}, 4),
    ({"CLAUDE.md": ["a.md"], "a.md": ["b.md"], "b.md": ["c.md"], "c.md": []}, 2),
    ({"CLAUDE.md": ["b.md", "a.md"], "a.md": ["b.md", "CLAUDE.md"], "b.md": ["gone.md"]}, 4),
    ({"CLAUDE.md": ["a.md", "b.md"], "a.md": ["b.md"], "b.md": ["c.md"], "c.md": []}, 2),
    ({"CLAUDE.md": ["a.md"], "a.md": []}, 0),
]


# %% stub
def follow_imports(imports, hops):
    raise NotImplementedError  # about 8 lines
