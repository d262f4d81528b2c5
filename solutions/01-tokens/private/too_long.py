# %% reference
def too_long(reports, budget):
    found = []
    for report in reports:
        if ctxlab.tokens.count(report) > budget:
            found.append(report)
    return found


# %% alternative
def too_long(reports, budget):
    return [report for report in reports if ctxlab.tokens.encode(report)[budget:]]


# %% wrong characters
def too_long(reports, budget):
    return [report for report in reports if len(report) > budget]


# %% wrong words
def too_long(reports, budget):
    return [report for report in reports if len(report.split()) > budget]


# %% wrong exact_fit
def too_long(reports, budget):
    return [report for report in reports if ctxlab.tokens.count(report) >= budget]
