"""The students' commands and the catalogues, each as a whole process or call."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ctxlab.authoring import messages
from ctxlab.kit import bundle

CTXLAB = (sys.executable, "-m", "ctxlab")


def _best(work, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return f"{min(times):.2f} s"


def _project(folder, rules):
    project = Path(folder, f"project-{rules}")
    (project / ".claude/rules").mkdir(parents=True)
    (project / "CLAUDE.md").write_text("Run the tests before each commit.\n" * 200)
    for n in range(rules):
        (project / f".claude/rules/{n}.md").write_text(f"Module {n} keeps its amounts in whole cents.\n" * 40)
    return str(project)


def run(quick: bool) -> list[tuple[str, str, str]]:
    root, repeats = bundle.course_root(), 1 if quick else 3
    with tempfile.TemporaryDirectory() as folder:

        def command(*words, status=0):
            def work():
                done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
                assert done.returncode == status, done.stderr

            return _best(work, repeats)

        start = command(*CTXLAB, "start", "--lang", "he", "--dir", ".", "--no-open")
        # Unsolved, so every check fails; both tools still run every cell.
        assignment = str(bundle.assignments(Path(folder), "he")[-1])
        peer = command(sys.executable, "-m", "nbgrader", "validate", assignment)
        first_cell = "import ctxlab; ctxlab.use('he'); ctxlab.show('window')"
        return [
            ("`ctxlab --help`", command(*CTXLAB, "--help"), f"bare Python: {command(sys.executable, '-c', '')}"),
            ("A new Python to the first widget's frame", command(sys.executable, "-c", first_cell), ""),
            *(
                (
                    f"`ctxlab audit`, {rules:,} rule files",
                    command(*CTXLAB, "audit", _project(folder, rules), "--project-only"),
                    "",
                )
                for rules in (50, 500)
            ),
            ("`ctxlab start --no-open`", start, "under 0.5 s"),
            ("`ctxlab check`", command(*CTXLAB, "check", assignment, status=1), f"`nbgrader validate`: {peer}"),
            ("`ctxlab handout`", command(*CTXLAB, "handout", "-o", "handout.zip"), "under 5 s"),
            ("Compile every catalogue", _best(lambda: messages.outputs(root), repeats), "under 1 s"),
        ]
