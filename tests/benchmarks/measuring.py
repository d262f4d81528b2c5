"""The clocks that every area uses, and the row that it reports."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import NamedTuple

from support.course_kernel import NO_NETWORK

# Set by run.py: `quick`, `seed`, and a `folder` that is removed when the run ends.
RUN = SimpleNamespace()
SCALES = (1, 10)
CTXLAB = (sys.executable, "-m", "ctxlab")
HEAD = "| What | Input | Small | Ten times | Ratio | Aim or peer |\n|---|---|---|---|---|---|"

# A process inherits its parent's peak memory, so the parent has to be a small one.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{time.perf_counter() - start} {used.ru_maxrss}", file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""
_CALLS = """
import json, sys, time
setup, each, call = (compile(code, "<benchmark>", "exec") for code in sys.argv[1:4])
names, times = {}, []
exec(setup, names)
for names["n"] in range(int(sys.argv[4])):
    exec(each, names)
    start = time.perf_counter()
    exec(call, names)
    times.append(time.perf_counter() - start)
print("\\n" + json.dumps(times))
"""


class Time(NamedTuple):
    seconds: float
    note: str = ""
    output: str = ""

    def __str__(self):
        number, unit = (self.seconds, "s") if self.seconds >= 0.9995 else (1000 * self.seconds, "ms")
        return f"{number:.3g} {unit}" + f" ({self.note})" * bool(self.note)


class Row(NamedTuple):
    """`figures` are for the small input, which `size` describes, and for ten times that if it can grow."""

    what: str
    size: str
    figures: list
    beside: str = ""

    def __str__(self):
        small, large = (*self.figures, "")[:2]
        ratio = f"{large.seconds / small.seconds:.1f}x" if isinstance(large, Time) else ""
        return f"| {self.what} | {self.size} | {small} | {large} | {ratio} | {self.beside} |"


def both(measure):
    return [measure(scale) for scale in SCALES]


def answers():
    """A first answer, and then some to other inputs."""
    return 3 if RUN.quick else 6


def _repeats():
    return range(1 if RUN.quick else 3)


def best(measure):
    return min(measure() for _ in _repeats())


def scratch():
    return Path(tempfile.mkdtemp(dir=RUN.folder))


def clock(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return Time(time.perf_counter() - start)


def median_time(times):
    return Time(median(one.seconds for one in times))


def process(*words, cwd=None, env=None, memory=False):
    """A whole process, which must succeed. Its memory is the peak of the largest process that it ran."""
    launch = [sys.executable, "-IS", "-c", _LAUNCHER, *map(str, words)]
    done = subprocess.run(launch, cwd=cwd or scratch(), env=os.environ | (env or {}), capture_output=True, text=True)
    errors, _, report = done.stderr.rstrip().rpartition("\n")
    assert done.returncode == 0, (done.stdout + errors)[-2000:]
    seconds, peak = map(float, report.split())
    return Time(seconds, f"{peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB" * memory, done.stdout)


def command(*words, **options):
    return best(lambda: process(*words, **options))


def _calls(setup, each, call, count, env):
    words = (sys.executable, "-c", _CALLS, NO_NETWORK + setup, each, call, count)
    runs = [json.loads(process(*words, env=env).output.splitlines()[-1]) for _ in _repeats()]
    return [Time(min(times)) for times in zip(*runs, strict=True)]


def first_call(setup, call, env=None):
    """The source `call`, after `setup`, in a new process: so nothing is remembered, whatever caches there are."""
    return _calls(setup, "", call, 1, env)[0]


def calls(setup, each, call, env=None):
    """The first call, and the median of later ones. Before call number `n`, the source `each` makes it new inputs."""
    first, *later = _calls(setup, each, call, answers(), env)
    return first, median_time(later)
