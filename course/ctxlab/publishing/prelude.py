"""What must run before a cell, for a reader who starts in the middle of a page.

Running everything above would also be right, but would repeat slow experiments and download vocabularies for nothing.
"""

import ast


def prelude(earlier: list[str], code: str) -> list[str]:
    """Each earlier cell that sets or could change a variable that `code` depends on; of the rest, the imports."""
    trees = [_parse(cell) for cell in earlier]
    variables = set().union(*map(_variables, trees))
    reads = [variables & _reads(tree) for tree in trees]
    # A cell that only reads a list can still append to it, or give it a second name.
    touched = [read | _variables(tree) for read, tree in zip(reads, trees, strict=True)]
    wanted = variables & _reads(_parse(code))
    while more := set().union(*(names for names in touched if names & wanted)) - wanted:
        wanted |= more
    steps: list[str] = []
    for cell, tree, names in zip(earlier, trees, touched, strict=True):
        imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom) or _is_alias(node)]
        steps += [cell] if names & wanted else map(ast.unparse, imports)
    return steps


def _parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError, ValueError, RecursionError:
        return ast.Module([], [])


def _is_alias(node: ast.AST) -> bool:
    """`sim = ctxlab.sim` is an import in all but name."""
    match node:
        case ast.Assign(targets=[ast.Name()], value=ast.Attribute(value=ast.Name(id="ctxlab"))):
            return True
    return False


def _reads(cell: ast.Module) -> set[str]:
    """The names that a cell uses without having set them first."""
    found: set[str] = set()
    own: set[str] = set()
    for statement in cell.body:
        found |= _free(statement) - own
        if isinstance(statement, ast.Assign | ast.FunctionDef | ast.ClassDef):
            own |= _variables(ast.Module([statement], []))
    return found


def _free(node: ast.AST) -> set[str]:
    match node:
        case ast.Name(ctx=ast.Store()):
            return set()
        case ast.Name():
            return {node.id}
        case ast.AugAssign(target=ast.Name(id=name)):
            return {name} | _free(node.value)
    inside = set().union(*map(_free, ast.iter_child_nodes(node)))
    loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
    if not loops:
        return inside
    targets = {name.id for loop in loops for name in ast.walk(loop.target) if isinstance(name, ast.Name)}
    return inside - targets | _free(loops[0].iter)


def _variables(tree: ast.AST) -> set[str]:
    """The global names that a cell sets. A module counts, since `random.seed` changes it; ctxlab's keep no state."""
    names = set()
    for node in ast.iter_child_nodes(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
                names.update(*(inner.names for inner in ast.walk(node) if isinstance(inner, ast.Global)))
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    if not (getattr(node, "module", None) or alias.name).startswith("ctxlab"):
                        names.add(alias.asname or alias.name.partition(".")[0])
            case _ if not isinstance(node, ast.comprehension) and not _is_alias(node):
                names |= _variables(node)
    return names
