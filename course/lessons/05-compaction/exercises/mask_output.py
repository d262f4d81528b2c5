CHAT = [
    {"role": "user", "text": "Never edit a migration."},
    {"role": "tool", "text": "cart.py: 300 lines"},
    {"role": "tool", "text": "2 failed, 40 passed"},
    {"role": "agent", "text": "I found the bug."},
]
SHORT = [{"role": "tool", "text": "ok"}, {"role": "tool", "text": "3 matches"}, {"role": "tool", "text": "10 matches"}]
CASES = [(CHAT, 1), (CHAT, 0), (CHAT, 3), (SHORT, 0), ([], 2)]

# %% given
PLACEHOLDER = "[cleared]"


# %% stub
def mask_output(messages, keep):
    raise NotImplementedError  # about 8 lines
