CASES = [
    (["The cart is empty", "9780141439518", "OK"], 4),
    (["📚📚📚", "Payment failed"], 5),
    (["Sold 📚", "Search finds nothing", "Welcome to Bookshelf"], 2),
    ([], 10),
]


# %% stub
def too_long(reports, budget):
    raise NotImplementedError  # about 5 lines
