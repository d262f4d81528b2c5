# %% prose assignment

# %% exercise needs_recheck

# %% exercise loaded_memory

# %% exercise progress_note points=3

# %% exercise guard points=4

# %% prose install

# %% code wrapper
import inspect
import json

MAIN = """
import json
import sys

try:
    print(json.dumps(guard(json.load(sys.stdin.buffer))))
except Exception as error:
    print(f"guard.py: {error!r}", file=sys.stderr)
    sys.exit(2)
"""
HOOK = {"type": "command", "command": 'python3 "$CLAUDE_PROJECT_DIR/.claude/hooks/guard.py"'}
SETTINGS = {"hooks": {"PreToolUse": [{"matcher": "Bash|Edit|Write", "hooks": [HOOK]}]}}


def print_hook():
    cells = ["".join(inspect.findsource(function)[0]) for function in (commands, guard)]
    print("# .claude/hooks/guard.py", *cells, MAIN, sep="\n\n")


def print_settings():
    print(json.dumps(SETTINGS, indent=2))


# %% prose try_hook

# %% written where_rules_live
