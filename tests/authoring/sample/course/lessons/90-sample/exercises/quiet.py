CASES = [{"args": ("ok a\nFAILED b\nok c\nok d",), "failures": ["FAILED b"]}, {"args": ("ok a\nok b",), "failures": []}]
RETURNS = str


def judge(result, log, failures):
    for line in failures:
        if line not in result:
            return "drops_failure", {"line": line}
    if len(result.splitlines()) > len(failures) + SPARE_LINES:
        return "too_long"
    return None


# %% given
SPARE_LINES = 1


# %% stub
def quiet(log):
    raise NotImplementedError  # 1 line
