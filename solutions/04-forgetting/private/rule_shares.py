# %% reference
def rule_shares(rules, other, steps):
    total = rules + other
    shares = []
    for tokens in steps:
        total += tokens
        shares.append(rules / total)
    return shares


# %% alternative
def rule_shares(rules, other, steps):
    return [rules / (rules + other + sum(steps[: n + 1])) for n in range(len(steps))]


# %% wrong no_history
def rule_shares(rules, other, steps):
    return [rules / (rules + other + tokens) for tokens in steps]


# %% wrong rules_outside
def rule_shares(rules, other, steps):
    return [rules / (other + sum(steps[: n + 1])) for n in range(len(steps))]
