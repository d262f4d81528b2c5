# %% prose story

# %% quiz imports

# %% prose audit

# %% code audit_sample
ctxlab.audit(controls=["sample"])

# %% prose homes

# %% code lean_file
print(ctxlab.logs.sample_project("lean")["CLAUDE.md"])

# %% prose mcp

# %% prose habits

# %% quiz all_levers

# %% prose try_levers

# %% code levers
ctxlab.show("budget", mcp="deferred", controls=[])

# %% prose trades

# %% exercise always_loaded

# %% prose debrief

# %% code sandbox
ctxlab.show("budget", mcp="deferred")
