SYSTEM, RULES, CHAT = ["system", 3000], ["rules", 500], ["chat", 9000]
CASES = [
    ([SYSTEM, RULES, CHAT], [SYSTEM, ["new rules", 500], CHAT]),
    ([SYSTEM, RULES, CHAT], [SYSTEM, RULES, CHAT, ["question", 20]]),
    ([SYSTEM, RULES, CHAT], [SYSTEM, RULES]),
    ([SYSTEM, RULES, CHAT], [SYSTEM, RULES, ["summary", 800]]),
    ([["09:00", 5], SYSTEM, CHAT], [["09:01", 5], SYSTEM, CHAT]),
    ([], [SYSTEM, RULES]),
]


# %% stub
def cached_prefix(previous, current):
    raise NotImplementedError  # about 7 lines
