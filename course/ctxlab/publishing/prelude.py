"""What must run before a cell, for a reader who starts in the middle of a page.

Running everything above would also be right, but would repeat slow experiments and download vocabularies for nothing.
"""

import ast


def prelude(earlier: list[str], code: str) -> list[str]:
    """Each earlier cell that shares a variable with `code`, directly or through others; of the rest, the imports."""
    trees = [_parse(cell) for cell in earlier]
    variables = set().union(*map(_variables, trees))
    touched = [variables & (_names(tree) | _variables(tree)) for tree in trees]
    wanted = variables & _names(_parse(code))
    while more := {name for names in touched if names & wanted for name in names} - wanted:
        wanted |= more
    steps = []
    for cell, tree, names in zip(earlier, trees, touched, strict=True):
        imports = [ast.unparse(node) for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        steps += [cell] if names & wanted else imports
    return steps


def _parse(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _variables(tree: ast.AST) -> set[str]:
    """The global names that a cell sets. A module counts, since `random.seed` changes it; ctxlab's keep no state."""
    names = set()
    for node in ast.iter_child_nodes(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    if not (getattr(node, "module", None) or alias.name).startswith("ctxlab"):
                        names.add(alias.asname or alias.name.partition(".")[0])
            case ast.comprehension():
                pass
            case _:
                names |= _variables(node)
    return names
