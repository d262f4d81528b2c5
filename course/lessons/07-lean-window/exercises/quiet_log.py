import re

RETURNS = str


def pytest_run(passed, failures, limit):
    """A verbose run. Each failure is (test, got, expected, outcome), and `keep` is the evidence that it prints."""
    lines = ["=== test session starts ===", *(f"tests/test_shop.py::test_{name} PASSED" for name in passed), ""]
    keep = []
    for name, got, expected, _ in failures:
        error, place = f"E       assert {got} == {expected}", f"tests/test_shop.py:{got % 90 + 3}: AssertionError"
        lines += [f"___ test_{name} ___", f">       assert {name}() == {expected}", error, "", place]
        lines += [
            "--- Captured stdout call ---",
            "Emptying the cart",
            "  cart.py:8: DeprecationWarning: old ERROR code",
        ]
        keep += [error, place]
    short = [f"{outcome} tests/test_shop.py::test_{name}" for name, _, _, outcome in failures]
    last = f"=== {f'{len(failures)} failed, ' if failures else ''}{len(passed)} passed in 0.4s ==="
    log = "\n".join([*lines, *short, last, "", ""])
    return {"args": (log, bool(failures), limit), "keep": keep + short, "last": last}


def crash(lines, limit):
    return {"args": ("\n\n".join(lines), True, limit), "tail": lines[-limit:], "last": lines[-1]}


POSTAGE, TAX = ("postage", 450, 500, "FAILED"), ("tax", 17, 18, "ERROR")
NO_MODULE = ["tests/conftest.py:1: in <module>", "    import shop", "E   ModuleNotFoundError: No module named 'shop'"]
CASES = [
    pytest_run(["login", "FAILED_payment"], [POSTAGE], 5),
    pytest_run(["login", "FAILED_payment"], [], 5),
    pytest_run(["login"], [POSTAGE, TAX], 7),
    pytest_run(["login"], [POSTAGE, TAX], 5),
    crash(["Starting", "Connecting", "Retrying", "No database on port 5432", "Aborted"], 3),
    {"args": ("\n".join(NO_MODULE), True, 5), "keep": NO_MODULE[:1], "last": NO_MODULE[-1]},
    {"args": ("", True, 5)},
]


def judge(result, log, failed, limit, keep=(), tail=(), last=None):
    lines = [line for line in result.splitlines() if line.strip()]
    if len(result.splitlines()) > limit:
        return "too_long", {"used": len(result.splitlines()), "allowed": limit}
    if tail and lines != list(tail):
        return "hides_crash"
    if lines[-1:] != ([last] if last else []) or lines.count(last) > 1:
        return "last_line"
    if not failed:
        return "noisy_pass" if len(lines) > 1 else None
    shown = keep if len(keep) < limit else keep[: limit - 2]
    rest = iter(lines)
    for line in shown:
        if line not in rest:
            return "lost_evidence", {"line": line}
    left_out = len(keep) - len(shown)
    if left_out and (lines[-2] in log.splitlines() or str(left_out) not in re.findall(r"\d+", lines[-2])):
        return "silent_cut", {"count": left_out}
    return None


# %% given
import re


def is_location(line):
    """True for a line such as 'tests/test_cart.py:12: AssertionError'."""
    return re.match(r"\S+\.py:\d+: ", line) is not None


# %% stub
def quiet_log(log, failed, limit):
    raise NotImplementedError  # about 12 lines
