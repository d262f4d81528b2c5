"""Names for what a timeline holds."""

from ctxlab.i18n import N_

CATEGORY_LABELS = {
    "system": N_("System prompt"),
    "tools": N_("Built-in tools"),
    "mcp": N_("MCP tools"),
    "skills": N_("Skills"),
    "memory": N_("Instructions and memory"),
    "summary": N_("Summary"),
    "dialogue": N_("Dialogue and thinking"),
    "files": N_("Files read"),
    "output": N_("Tool output"),
    "unexplained": N_("Unexplained"),
}

MISSES = {
    "start": N_("The first request: nothing is cached yet."),
    "expired": N_("The cache expired during a break."),
    "compaction": N_("Compaction replaced the cached conversation."),
    "clear": N_("A new conversation has to be cached afresh."),
    "clear_output": N_("Old tool output was cut out of the cached text."),
    "rewind": N_("The conversation went back to an earlier point."),
    "resume": N_("The resumed conversation was no longer cached."),
    "tools": N_("The tool definitions changed, and they come first in every request."),
    "model": N_("Each model has a cache of its own."),
}

HAPPENINGS = {
    "startup": N_("Loaded before you type a word"),
    "prompt": N_("You write a prompt"),
    "reply": N_("The agent replies"),
    "read": N_("The agent reads a file"),
    "mention": N_("You attach a file or a folder's listing"),
    "edit": N_("The agent edits a file"),
    "run": N_("A command's output comes in"),
    "mcp": N_("An MCP tool's result comes in"),
    "tool_search": N_("A tool's definition is loaded"),
    "connect": N_("You connect an MCP server"),
    "skill": N_("A skill's full text is loaded"),
    "rule": N_("A rule for this path is loaded"),
    "hook": N_("A hook's output comes in"),
    "delegate": N_("A subagent gets its brief"),
    "report": N_("Only the subagent's report comes back"),
    "hand_edit": N_("You change a file by hand"),
    "remember": N_("You write something down"),
    "note": N_("The agent writes a hand-over note"),
    "idle": N_("You take a break"),
    "model": N_("You switch models"),
    "compact": N_("A summary replaces the conversation"),
    "clear_output": N_("Old tool output is removed"),
    "clear": N_("The window starts afresh"),
    "resume": N_("An earlier conversation is resumed"),
    "rewind": N_("You go back to an earlier prompt"),
    "mistake": N_("The agent makes a mistake"),
    "rework": N_("The work is done again"),
    "stop": N_("The agent stops"),
}
OTHER_HAPPENING = N_("The session goes on")

REMARKS = {
    "page": N_("The file is too large for one read, so it comes in pages."),
    "reread": N_("The window had no current copy, so the file is fetched again."),
    "thrashing": N_("The window refilled straight after each compaction. Only making room helps now."),
    "overflow": N_("The request no longer fits in the window."),
}
