# %% alternative
focus = "Cookies stay, since the MOBILE app has no storage."

# %% wrong everything
focus = "Keep cookies for the mobile app, and every other line too. " * 20

# %% wrong no_reason
focus = "Keep the cookies."
