CASES = [
    (["The cart is empty", "Bookshelf"], 3),
    (["book", "s", "9780141439518"], 0),
    (["Sold 📚", "", "二手書"], 5),
    ([], 4),
]


# %% stub
def total_tokens(messages, overhead):
    raise NotImplementedError  # about 3 lines
