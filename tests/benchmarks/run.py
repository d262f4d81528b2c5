"""Run the benchmarks and print Markdown tables: python tests/benchmarks/run.py [--quick] [--seed N] [AREA ...]

Each row times a small input and one ten times as large, both generated from a seed that is new in every run.
The first run installs the peers, with pip and npm, into the user's cache folder.
"""

import argparse
import compileall
import os
import platform
import random
import sys
import tempfile
import time
import traceback
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(1, str(HERE.parent))

from measuring import HEAD, RUN  # noqa: E402
from support.course import ROOT  # noqa: E402


def main():
    areas = [path.stem.removeprefix("bench_") for path in sorted(HERE.glob("bench_*.py"))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", choices=areas, help=", ".join(areas))
    parser.add_argument("--quick", action="store_true", help="smaller inputs, and no repeats")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), metavar="N", help="repeat a run's inputs")
    parser.parse_args(namespace=RUN)
    # Modules are compiled, as after an installation.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(ROOT / "course/ctxlab", quiet=1)
    machine = f"{platform.system()} {platform.machine()}, {os.process_cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}, --seed {RUN.seed}")
    failed = []
    with tempfile.TemporaryDirectory() as RUN.folder:
        for area in RUN.areas or areas:
            start = time.perf_counter()
            print(f"\n## {area}\n\n{HEAD}", flush=True)
            try:
                for row in import_module(f"bench_{area}").rows():
                    print(row, flush=True)
            except Exception:
                traceback.print_exc()
                failed.append(area)
            print(f"\nThis area took {time.perf_counter() - start:.0f} s.")
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
