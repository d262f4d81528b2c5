# %% reference
def total_tokens(messages, overhead):
    total = 0
    for message in messages:
        total += ctxlab.tokens.count(message) + overhead
    return total


# %% alternative
def total_tokens(messages, overhead):
    return overhead * len(messages) + sum(len(ctxlab.tokens.encode(message)) for message in messages)


# %% wrong words
def total_tokens(messages, overhead):
    return sum(len(message.split()) + overhead for message in messages)


# %% wrong overhead_once
def total_tokens(messages, overhead):
    return sum(ctxlab.tokens.count(message) for message in messages) + overhead


# %% wrong joined
def total_tokens(messages, overhead):
    return ctxlab.tokens.count("".join(messages)) + overhead * len(messages)


# %% hidden
def hidden(rng):
    texts = ["Payment failed", "התשלום נכשל", "فشلت عملية الدفع", "付款失敗", "🧾", "test_refresh_token"]
    for size in range(6):
        messages = [*rng.sample(texts, size), str(rng.randrange(10**9, 10**12))]
        yield messages, rng.randrange(2, 90)
    yield ["cart", "s", "", "book", "s"], rng.randrange(2, 90)
    yield rng.sample(texts, 3), 0
    yield [], rng.randrange(5, 90)
