CASES = [
    (1000, [["text", 500], ["clear", None], ["folder", [4000, 9000]], ["command", 50_000]]),
    (1000, [["text", 1300], ["hand_edit", 1500], ["text", 1500]]),
    (0, [["command", 10_000], ["command", 90], ["folder", []]]),
    (26_000, []),
]

# %% given
CAP = 10_000
PREVIEW = 700
PER_NAME = 15


# %% stub
def store_sizes(startup, events):
    raise NotImplementedError  # about 15 lines
