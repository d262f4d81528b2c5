# %% reference
def split_instructions(text, moves):
    files = {"CLAUDE.md": []}
    path, in_code = "CLAUDE.md", False
    for line in text.splitlines():
        if line.startswith(FENCE):
            in_code = not in_code
        if line.startswith("## ") and not in_code:
            title = line[3:]
            path = moves.get(title, "CLAUDE.md")
            if title in moves:
                files["CLAUDE.md"].append(pointer_line(title, path))
                files[path] = []
        files[path].append(line)
    return {path: "\n".join(lines) for path, lines in files.items()}


# %% alternative
def split_instructions(text, moves):
    sections, fences = [["", ""]], 0
    for line in text.splitlines(keepends=True):
        fences += line[:3] == FENCE
        if line[:3] == "## " and fences % 2 == 0:
            sections.append([line[3:].strip(), ""])
        sections[-1][1] += line
    root = "".join(pointer_line(title, moves[title]) + "\n" if title in moves else body for title, body in sections)
    return {**{moves[title]: body for title, body in sections if title in moves}, "CLAUDE.md": root}


# %% wrong no_pointer
def split_instructions(text, moves):
    files, path, in_code = {"CLAUDE.md": ""}, "CLAUDE.md", False
    for line in text.splitlines():
        in_code ^= line.startswith(FENCE)
        if line.startswith("## ") and not in_code:
            path = moves.get(line[3:], "CLAUDE.md")
        files[path] = files.get(path, "") + line + "\n"
    return files


# %% wrong heading_in_code
def split_instructions(text, moves):
    files, path = {"CLAUDE.md": ""}, "CLAUDE.md"
    for line in text.splitlines():
        if line.startswith("## "):
            path = moves.get(line[3:], "CLAUDE.md")
            if line[3:] in moves:
                files["CLAUDE.md"] += pointer_line(line[3:], path) + "\n"
        files[path] = files.get(path, "") + line + "\n"
    return files


# %% wrong subheading
def split_instructions(text, moves):
    files, path, in_code = {"CLAUDE.md": ""}, "CLAUDE.md", False
    for line in text.splitlines():
        in_code ^= line.startswith(FENCE)
        if line.startswith("##") and not in_code:
            path = moves.get(line[3:], "CLAUDE.md")
            if line[3:] in moves:
                files["CLAUDE.md"] += pointer_line(line[3:], path) + "\n"
        files[path] = files.get(path, "") + line + "\n"
    return files


# %% wrong never_returns
def split_instructions(text, moves):
    files, path, in_code = {"CLAUDE.md": ""}, "CLAUDE.md", False
    for line in text.splitlines():
        in_code ^= line.startswith(FENCE)
        if line.startswith("## ") and not in_code and line[3:] in moves:
            path = moves[line[3:]]
            files["CLAUDE.md"] += pointer_line(line[3:], path) + "\n"
        files[path] = files.get(path, "") + line + "\n"
    return files


# %% hidden
def hidden(rng):
    yield "", {"Release": "docs/release.md"}
    for n in range(10):
        titles = rng.sample(["API", "API keys", "Release", "Tests", "Payments", "Search", "The database"], 5)
        lines = ["# Bookshelf", f"Use port {rng.randrange(8000, 9000)}.", ""] if n % 2 else []
        for title in titles:
            lines += [f"## {title}", f"- Rule {rng.randrange(100)}."]
            extras = [["", "### Details", "  Indented."], ["```markdown", "## Example", "```", "Not ## a heading."]]
            lines += extras[n % 2] if title in titles[:2] else rng.choice([[], [""], *extras])
        moved = [titles[0], *rng.sample(titles[2:], n % 4), "Absent"]
        yield "\n".join(lines), {title: f"docs/{title.lower().replace(' ', '-')}.md" for title in moved}
