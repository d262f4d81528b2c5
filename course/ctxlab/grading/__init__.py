"""Grading a class on top of nbgrader: intake, repair, confined execution and reports. `pipeline.grade` runs it all."""
