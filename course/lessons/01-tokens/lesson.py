# %% prose story

# %% prose notebook

# %% code python
def cheap_titles(books, limit):
    titles = []
    for book in books:
        if book["price"] <= limit:
            titles.append(book["title"])
    return titles


shelf = [{"title": "Emma", "price": 12}, {"title": "Dune", "price": 30}]
cheap_titles(shelf, 20)

# %% prose agent

# %% quiz requests

# %% prose simulated_turn

# %% code turn
sim = ctxlab.sim
turn = [
    sim.Prompt(),
    sim.Run("grep -r logout"),
    sim.Read("auth.py", tokens=900),
    sim.Edit("auth.py"),
    sim.Run("pytest"),
    sim.Reply(),
]
sim.run(turn).requests

# %% prose tokens

# %% quiz one_word

# %% prose lens

# %% code lens_text
ctxlab.show("lens", text="Bookshelf has a dog-eared copy of Middlemarch for 12.50.", controls=["text"])

# %% prose vocabulary

# %% code api
text = "Welcome to Bookshelf"
print(ctxlab.tokens.count(text))
print(ctxlab.tokens.encode(text))
print(ctxlab.tokens.pieces(text))

# %% prose languages

# %% quiz premium

# %% prose compare

# %% code lens_languages
ctxlab.show("lens", view="languages", encoding="cl100k_base", controls=["sample"])

# %% prose premium

# %% prose broken

# %% code cut
ids = ctxlab.tokens.encode("Sold 📚")
for budget in [3, 2, 1]:
    print(budget, ctxlab.tokens.decode(ids[:budget]))

# %% prose fix

# %% exercise too_long

# %% prose debrief

# %% code sandbox
ctxlab.show("lens", sample="story")
