# %% alternative
progress_note = """
# Where we are
### Do this first
- search results still list books that somebody is holding: filter them out
### Why all this
- two customers paid for the same copy
### Works
- the cart reserves a book (pytest on test_cart.py: green)
### Settled
- twenty minutes, since checkout stays open for 15
### Don't
- no REDIS lock, it isn't available on the hosting plan
"""


# %% wrong too_long
progress_note = "Noa: Two customers bought the same copy. Agent: Let me read the cart code first.\n" * 30


# %% wrong sections
progress_note = "twice reserved_until test_cart 20 payment Redis host search.py"


# %% wrong word_list
progress_note = "## Notes\nsold twice reserved_until test_cart 20 payment Redis host search.py\n" * 5


# %% wrong goal
progress_note = """
## Goal
Finish Friday's work.
## Done
Added reserved_until; tests/test_cart.py passes.
## Decisions
Holds last 20 minutes, to outlast the payment page.
## Rejected
Redis: our host does not offer it.
## Next
Hide held books in search.py.
"""


# %% wrong done
progress_note = """
## Goal
A book must never be sold twice.
## Done
Added reserved_until. It works.
## Decisions
Holds last 20 minutes, to outlast the payment page.
## Rejected
Redis: our host does not offer it.
## Next
Hide held books in search.py.
"""


# %% wrong decision
progress_note = """
## Goal
A book must never be sold twice.
## Done
Added reserved_until; tests/test_cart.py passes.
## Decisions
Holds last 10 minutes.
## Rejected
Redis: our host does not offer it.
## Next
Hide held books in search.py.
"""


# %% wrong rejected
progress_note = """
## Goal
A book must never be sold twice.
## Done
Added reserved_until; tests/test_cart.py passes.
## Decisions
Holds last 20 minutes, to outlast the payment page.
## Rejected
Redis.
## Next
Hide held books in search.py.
"""


# %% wrong next
progress_note = """
## Goal
A book must never be sold twice.
## Done
Added reserved_until; tests/test_cart.py passes.
## Decisions
Holds last 20 minutes, to outlast the payment page.
## Rejected
Redis: our host does not offer it.
## Next
Carry on.
"""
