# %% reference
def language_premium(pairs, encoding):
    english_total = 0
    other_total = 0
    for english, other in pairs:
        english_total += ctxlab.tokens.count(english, encoding)
        other_total += ctxlab.tokens.count(other, encoding)
    return other_total / english_total


# %% alternative
def language_premium(pairs, encoding):
    english, other = (sum(len(ctxlab.tokens.encode(pair[side], encoding)) for pair in pairs) for side in (0, 1))
    return other / english


# %% wrong mean_of_ratios
def language_premium(pairs, encoding):
    count = ctxlab.tokens.count
    return sum(count(other, encoding) / count(english, encoding) for english, other in pairs) / len(pairs)


# %% wrong upside_down
def language_premium(pairs, encoding):
    count = ctxlab.tokens.count
    return sum(count(english, encoding) for english, _ in pairs) / sum(count(other, encoding) for _, other in pairs)


# %% wrong default_encoding
def language_premium(pairs, encoding):
    count = ctxlab.tokens.count
    return sum(count(other) for _, other in pairs) / sum(count(english) for english, _ in pairs)


# %% hidden
def hidden(rng):
    english = ["Thanks", "The order has not arrived", "I cannot sign in", "The price on the page is wrong"]
    translations = [
        ["תודה", "ההזמנה לא הגיעה", "אני לא מצליחה להתחבר", "המחיר בדף שגוי"],
        ["شكرًا", "لم تصل الطلبية", "لا أستطيع تسجيل الدخول", "السعر في الصفحة خاطئ"],
        ["謝謝", "訂單還沒送到", "我無法登入", "頁面上的價格不對"],
    ]
    for other in translations:
        for encoding in ("o200k_base", "cl100k_base"):
            for size in (2, 4):
                order = f" #{rng.randrange(10 ** rng.randint(2, 12))}"
                yield [[english[i] + order, other[i] + order] for i in rng.sample(range(4), size)], encoding
