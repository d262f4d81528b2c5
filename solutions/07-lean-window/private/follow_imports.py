# %% reference
def follow_imports(imports, hops):
    loaded = {"CLAUDE.md"}
    for _ in range(hops):
        for path in list(loaded):
            for target in imports[path]:
                if target in imports:
                    loaded.add(target)
    return sorted(loaded)


# %% alternative
def follow_imports(imports, hops):
    def reach(path, left):
        further = [reach(target, left - 1) for target in imports[path] if left and target in imports]
        return {path}.union(*further)

    return sorted(reach("CLAUDE.md", hops))


# %% wrong one_level
def follow_imports(imports, hops):
    return sorted({"CLAUDE.md", *(path for path in imports["CLAUDE.md"] if hops and path in imports)})


# %% wrong no_limit
def follow_imports(imports, hops):
    loaded = {"CLAUDE.md"}
    for _ in imports:
        loaded |= {target for path in loaded for target in imports[path] if target in imports}
    return sorted(loaded)


# %% wrong long_way_first
def follow_imports(imports, hops):
    loaded = set()

    def visit(path, left):
        if path in imports and path not in loaded and left >= 0:
            loaded.add(path)
            for target in imports[path]:
                visit(target, left - 1)

    visit("CLAUDE.md", hops)
    return sorted(loaded)


# %% hidden
def hidden(rng):
    for hops in (0, 1, 2, 3, 4, 4):
        chain = ["CLAUDE.md", *(f"docs/{n}.md" for n in rng.sample(range(100), 7))]
        imports = {path: chain[n + 1 : n + 2] for n, path in enumerate(chain)}
        yield imports, hops
        shortcut = {"CLAUDE.md": ["gone.md", chain[1], chain[2]], chain[2]: ["CLAUDE.md", chain[3]], "unused.md": []}
        yield {**imports, **shortcut}, hops
