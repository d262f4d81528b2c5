CASES = [
    ("bookshelf", ["book", "books", "shelf", "he"]),
    ("bookbook!", ["bo", "book", "ok"]),
    ("ספר", []),
    ("ספר", ["ספר"]),
    ("二手書📚", ["二手"]),
    ("", ["book"]),
]


# %% stub
def toy_tokenizer(text, vocabulary):
    raise NotImplementedError  # about 12 lines
