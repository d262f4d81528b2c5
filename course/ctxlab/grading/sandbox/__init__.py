"""Running a submission's cells in a confined process.

`client` lives in the grader. It starts `server`, a fresh interpreter that never sees a notebook, a grade or the
instructor's environment, and that forks one confined process (`jail`, `runner`) for each run.
"""
