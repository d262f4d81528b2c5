# %% prose before_you_start

# %% choice q1

# %% choice q2

# %% choice q3

# %% choice q4

# %% choice q5

# %% choice q6

# %% choice q7

# %% choice q8

# %% choice q9

# %% choice q10

# %% choice q11

# %% choice q12

# %% choice q13

# %% choice q14

# %% choice q15

# %% choice q16
