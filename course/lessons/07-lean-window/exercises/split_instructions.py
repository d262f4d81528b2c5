RULES = "# Bookshelf\nMoney is in cents.\n## Release\nTag it.\n## Tests\nRun pytest."
CASES = [
    (RULES, {"Release": "docs/release.md"}),
    (RULES, {"Tests": "docs/tests.md", "Release": "docs/release.md", "Search": "docs/search.md"}),
    ("## API\nUse JSON.\n\n### Errors\nGive a code.\n## API keys\nNever log them.\n", {"API": "docs/api.md"}),
    (
        "## Release\nAdd this:\n```\n## Unreleased\n```\nThen tag.\n## Tests\nRun pytest.",
        {"Release": "docs/release.md"},
    ),
    (RULES, {}),
]


def run(answer, text, moves):
    """Newlines at the end of a file are a matter of taste."""
    files = answer(text, moves)
    if not isinstance(files, dict):
        return files
    return {path: body.rstrip("\n") if isinstance(body, str) else body for path, body in files.items()}


# %% given
FENCE = "`" * 3


def pointer_line(title, path):
    return f"- {title}: read `{path}` before working on this."


# %% stub
def split_instructions(text, moves):
    raise NotImplementedError  # about 14 lines
