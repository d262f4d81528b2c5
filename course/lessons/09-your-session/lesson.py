# %% prose story

# %% quiz filled

# %% prose first_look

# %% code window
ctxlab.replay(sample="auto-compaction", controls=[])

# %% prose reading

# %% quiz named

# %% code compactions
ctxlab.replay(sample="auto-compaction", tab="compactions", controls=[])

# %% prose dropped

# %% code cache
ctxlab.replay(sample="short-cache", tab="cache", controls=[])

# %% prose misses

# %% quiz saving

# %% code what_if
ctxlab.replay(sample="short-cache", tab="what_if", controls=["reread"])

# %% prose estimates

# %% code plain_data
trace = ctxlab.logs.sample_data("short-cache")

for row in trace["rows"][16:21]:
    print(row["request"], row["context"], row["cache_read"], row["miss"])

# %% exercise biggest_jump

# %% prose yours

# %% code sandbox
ctxlab.replay()

# %% prose debrief
