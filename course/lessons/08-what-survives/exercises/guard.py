def call(tool, given, offence=None):
    """`offence` says where the forbidden part is: in the "first" command, in a "later" one, or nowhere."""
    return {"args": ({"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": given},), "offence": offence}


def bash(line, offence=None):
    return call("Bash", {"command": line}, offence)


CASES = [
    bash("make reset-db", "first"),
    bash("make test"),
    bash("git push origin main --force", "first"),
    bash("git push -f", "first"),
    bash("cd shop && make reset-db", "later"),
    bash('git commit -m "Warn about make reset-db"'),
    bash("git push --force-with-lease"),
    bash("git push && rm -f build.log"),
    call("Write", {"file_path": "/srv/bookshelf/.env", "content": "DEBUG=1"}, "first"),
    call("Edit", {"file_path": "/srv/bookshelf/.env.example", "old_string": "0", "new_string": "1"}),
    call("Grep", {"pattern": "reset-db"}),
]
RETURNS = dict


def judge(result, event, offence):
    if not result:
        return {None: None, "first": "lets_through", "later": "first_only"}[offence]
    verdict = result.get("hookSpecificOutput")
    if not isinstance(verdict, dict) or verdict.get("hookEventName") != "PreToolUse":
        return "format"
    if verdict.get("permissionDecision") == "allow":
        return "approves"
    if verdict.get("permissionDecision") != "deny":
        return "format"
    if not offence:
        return "too_eager"
    reason = verdict.get("permissionDecisionReason")
    return None if isinstance(reason, str) and reason.strip() else "no_reason"


# %% given
import re
from pathlib import PureWindowsPath


def commands(line):
    """'cd shop && make test' -> [['cd', 'shop'], ['make', 'test']]"""
    found = [[]]
    for separator, word in re.findall(r"""([;&|()\n])|((?:"[^"]*"|'[^']*'|[^\s;&|()])+)""", line):
        if separator:
            found.append([])
        else:
            found[-1].append(word.strip("\"'"))
    return [words for words in found if words]


def file_name(path):
    """'/srv/shop/.env' or 'C:\\shop\\.env' -> '.env'"""
    return PureWindowsPath(path).name


# %% stub
def guard(event):
    raise NotImplementedError  # about 15 lines
