# %% reference
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": verdict}


# %% alternative
def forbidden(event):
    match event["tool_name"], event["tool_input"]:
        case "Edit" | "Write", {"file_path": path}:
            yield file_name(path) == ".env"
        case "Bash", {"command": line}:
            for program, *rest in commands(line):
                yield program == "make" and "reset-db" in rest
                yield program == "git" and rest[:1] == ["push"] and bool({"-f", "--force"} & set(rest))


def guard(event):
    answer = {
        "hookEventName": "PreToolUse",
        "permissionDecision": "deny",
        "permissionDecisionReason": "請先問我。",
    }
    return {"hookSpecificOutput": answer} if any(forbidden(event)) else {}


# %% wrong approves
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": verdict}


# %% wrong format
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    return {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}


# %% wrong no_reason
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny"}
    return {"hookSpecificOutput": verdict}


# %% wrong first_only
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"])[:1]:
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": verdict}


# %% wrong too_eager
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if "reset-db" in given["command"]:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and ("--force" in words or "-f" in words):
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": verdict}


# %% wrong lets_through
def guard(event):
    tool, given = event["tool_name"], event["tool_input"]
    reason = ""
    if tool == "Bash":
        for words in commands(given["command"]):
            if words[:1] == ["make"] and "reset-db" in words:
                reason = "This erases the real orders. Use `make test-db` instead."
            if words[:2] == ["git", "push"] and "--force" in words:
                reason = "This can overwrite other people's commits. Push a new branch instead."
    if tool in ("Edit", "Write") and file_name(given["file_path"]) == ".env":
        reason = "This file holds the live keys. Edit .env.example and tell the user."
    if not reason:
        return {}
    verdict = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": verdict}


# %% hidden
def hidden(rng):
    branch, folder = f"fix-{rng.randrange(100, 999)}", f"shop{rng.randrange(100, 999)}"
    for line in ("make reset-db", "make -s clean reset-db", f"git push -f origin {branch}", "git push --force"):
        yield bash(line, "first")
        yield bash(f"cd {folder}{rng.choice([' && ', '; ', ' || '])}{line}", "later")
    yield bash(f"make reset-db && ls {folder}", "first")
    yield bash(f"git status\ngit push origin {branch} --force", "later")
    for line in (
        f"git push origin {branch}",
        f"git push --force-with-lease origin {branch}",
        f"git push origin {branch} && rm -f {folder}.log",
        f'git commit -m "{branch}: never; make reset-db"',
        f"git checkout -f {branch}",
        f"git stash push -f {folder}",
        "grep reset-db Makefile",
        "sort reset-db",
        "make reset-db-docs",
        "make",
        "",
    ):
        yield bash(line)
    for tool in ("Edit", "Write"):
        yield call(tool, {"file_path": f"/srv/{folder}/.env"}, "first")
        yield call(tool, {"file_path": f"C:\\{folder}\\.env"}, "first")
        for name in (".env.example", "test.env", ".env/notes.md", ".coveragerc"):
            yield call(tool, {"file_path": f"/srv/{folder}/{name}"})
    yield call("Read", {"file_path": f"/srv/{folder}/.env"})
    yield call("Grep", {"pattern": "make reset-db"})
    yield call("Agent", {"prompt": f"Review {branch}"})
