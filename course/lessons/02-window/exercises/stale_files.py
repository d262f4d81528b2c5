CASES = [
    ([["read", "shop/rates.py"], ["hand_edit", "shop/rates.py"], ["hand_edit", "shop/cart.py"]],),
    ([["read", "rates.py"], ["hand_edit", "rates.py"], ["mention", "rates.py"]],),
    ([["mention", "shop/rates.py"], ["hand_edit", "shop/rates.py"], ["mention", "shop/"]],),
    ([["read", "rates.py"], ["hand_edit", "rates.py"], ["clear", ""], ["hand_edit", "rates.py"]],),
    ([["read", "b.py"], ["read", "a.py"], ["hand_edit", "b.py"], ["hand_edit", "a.py"], ["hand_edit", "b.py"]],),
    ([["mention", "shop/"], ["hand_edit", "shop/cart.py"]],),
]


# %% stub
def stale_files(events):
    raise NotImplementedError  # about 12 lines
