# %% exercise worth_moving points=1

# %% exercise follow_imports

# %% exercise split_instructions points=3

# %% exercise quiet_log points=4

# %% prose keep_filter

# %% code wrapper
import inspect

MAIN = """
import subprocess
import sys
import tempfile

command = [sys.executable, "-m", "pytest", "--color=no", *sys.argv[1:]]
run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
print(quiet_log(run.stdout, run.returncode != 0, 40))
if run.returncode != 0:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".log", delete=False) as full:
        full.write(run.stdout)
    print("Full log:", full.name)
sys.exit(run.returncode)
"""


def print_filter():
    cells = ["".join(inspect.findsource(function)[0]) for function in (is_location, quiet_log)]
    print("# quiet_tests.py", *cells, MAIN, sep="\n\n")


# %% prose use_filter

# %% written lean_plan
