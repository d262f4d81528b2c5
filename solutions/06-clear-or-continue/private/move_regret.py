# %% reference
def move_regret(bills, move):
    best = min(bills.values())
    return (bills[move] - best) / best


# %% alternative
def move_regret(bills, move):
    return max(bills[move] / bill for bill in bills.values()) - 1


# %% wrong dollars
def move_regret(bills, move):
    best = min(bills.values())
    return bills[move] - best


# %% wrong own_bill
def move_regret(bills, move):
    best = min(bills.values())
    return (bills[move] - best) / bills[move]


# %% wrong ratio
def move_regret(bills, move):
    best = min(bills.values())
    return bills[move] / best


# %% hidden
def hidden(rng):
    for _ in range(12):
        moves = rng.sample(["continue", "compact", "clear", "note", "rewind", "delegate"], rng.randint(2, 6))
        bills = {move: cents / 100 for move, cents in zip(moves, rng.sample(range(110, 900), 6), strict=False)}
        yield bills, max(bills, key=bills.get)
        yield bills, rng.choice(moves)
