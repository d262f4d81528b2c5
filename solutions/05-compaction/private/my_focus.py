# %% alternative
my_focus = """
Preserve:
- what we are trying to achieve
- constraints that I set, verbatim
- what we chose, and why
- dead ends
- paths of everything edited
- what remains to be done
Leave out:
- stack traces and search results
"""

# %% wrong too_long
my_focus = "Keep the goal, my rules, decisions and why, rejected ideas, files and the next step. Drop old logs. " * 9

# %% wrong word_list
my_focus = "keep, goal, rules, decisions, reasons, rejected, files, next, drop, logs"

# %% wrong no_goal
my_focus = "Keep my rules, each decision and its reason, rejected ideas, changed files, the next step. Drop old logs."

# %% wrong no_rules
my_focus = "Keep the goal, each decision and its reason, rejected ideas, changed files, the next step. Drop old logs."

# %% wrong no_reasons
my_focus = "Keep the goal, my rules, rejected ideas, changed files, the next step. Drop old logs."

# %% wrong no_rejected
my_focus = "Keep the goal, my rules, each decision and its reason, changed files, the next step. Drop old logs."

# %% wrong no_files
my_focus = "Keep the goal, my rules, each decision and its reason, rejected ideas, the next step. Drop old logs."

# %% wrong no_next_step
my_focus = "Keep the goal, my rules, each decision and its reason, rejected ideas, changed files. Drop old logs."

# %% wrong no_noise
my_focus = (
    "Keep the goal, my rules, each decision and its reason, rejected ideas, changed files, the next step, and all logs."
)
