# %% prose story

# %% quiz source

# %% prose watch

# %% code hand_edit
ctxlab.show("window", scenario="hand-edit", start="start", tab="stores", controls=[])

# %% prose no_memory

# %% prose stale

# %% code versions
sim = ctxlab.sim
session = sim.Session()
path = "shipping/rates.py"
for event in [sim.Read(path, tokens=1300), sim.HandEdit(path), sim.Mention(path)]:
    sim.apply(session, event)
    disk = session.disk[path].version
    window = session.window.copies[path].version
    print(f"{event.kind:10} disk=v{disk}  window=v{window}  tokens={session.window.used}")

# %% prose empty

# %% quiz startup

# %% prose fill

# %% code fill_it
ctxlab.show("window", scenario="empty", tab="stores", controls=["events"])

# %% prose parts

# %% code finds_files
for step in ctxlab.sim.run("auth-bug").steps[:7]:
    if step.request:
        print(step.used, step.kind, step.label)

# %% prose pointing

# %% prose log

# %% quiz log

# %% prose watch_log

# %% code giant_log
ctxlab.show("window", scenario="giant-log", start="start", controls=[])

# %% prose log_explained

# %% exercise request_sizes

# %% prose debrief

# %% code sandbox
ctxlab.show("window", scenario="auth-bug")
