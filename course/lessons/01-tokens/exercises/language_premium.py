CASES = [
    ([["book", "二手書"], ["The cart is empty", "購物車是空的"]], "o200k_base"),
    ([["book", "ספר"], ["The payment failed", "התשלום נכשל"]], "cl100k_base"),
    ([["The payment failed", "فشلت عملية الدفع"]], "cl100k_base"),
]


# %% stub
def language_premium(pairs, encoding):
    raise NotImplementedError  # about 6 lines
