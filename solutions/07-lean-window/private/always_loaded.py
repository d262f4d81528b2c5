# %% reference
def always_loaded(files):
    total = 0
    for file in files:
        if file["kind"] in ["instructions", "import", "rule"]:
            total += file["tokens"]
        elif file["kind"] == "skill":
            total += file["description"]
    return total


# %% alternative
def always_loaded(files):
    return sum(
        file.get("description", file["tokens"]) for file in files if file["kind"] not in ("document", "path_rule")
    )


# %% wrong lazy_imports
def always_loaded(files):
    kinds = ("instructions", "rule", "skill")
    return sum(file.get("description", file["tokens"]) for file in files if file["kind"] in kinds)


# %% wrong free_skills
def always_loaded(files):
    return sum(file["tokens"] for file in files if file["kind"] in ("instructions", "import", "rule"))


# %% wrong everything
def always_loaded(files):
    return sum(file["tokens"] for file in files)
