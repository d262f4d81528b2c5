"""Run the benchmarks and print Markdown tables: python tests/benchmarks/run.py [--quick] [AREA ...]"""

import argparse
import os
import platform
import runpy
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main():
    areas = [path.stem.removeprefix("bench_") for path in sorted(HERE.glob("bench_*.py"))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(areas))
    parser.add_argument("--quick", action="store_true", help="smaller inputs")
    args = parser.parse_args()
    if unknown := set(args.areas) - set(areas):
        parser.error(f"no benchmark for {', '.join(unknown)}; choose from {', '.join(areas)}")
    sys.path.insert(0, str(HERE.parent))
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for area in args.areas or areas:
        rows = runpy.run_path(str(HERE / f"bench_{area}.py"))["run"](args.quick)
        print(f"\n## {area}\n\n| What | Measured | Target or peer |\n|---|---|---|")
        for row in rows:
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
