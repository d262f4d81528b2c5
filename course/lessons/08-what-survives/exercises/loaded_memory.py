CASES = [
    (["port 8000", "書店", "use uv"], 5, 17),
    (["port 8000", "use uv", "no Redis"], 2, 100),
    (["use uv", "the staging database is read-only", "no Redis"], 5, 20),
    (["חנות", "متجر", "書店"], 5, 17),
    (["ab", "cd", "ef"], 5, 8),
    ([], 5, 20),
]


# %% stub
def loaded_memory(lines, max_lines, max_bytes):
    raise NotImplementedError  # about 7 lines
