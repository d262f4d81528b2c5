"""Settings for stock nbgrader. Run its commands from this folder."""

import os
import sysconfig
from pathlib import Path

from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import ClearHiddenTests, ClearSolutions

from ctxlab.authoring.release import RequireCurrent, RestoreStubs
from ctxlab.authoring.seed import masters_directory
from ctxlab.grading.stock import PAGE_TEMPLATE, SafeFeedback

c = get_config()  # noqa: F821
root = Path(__file__).resolve().parent

c.CourseDirectory.course_id = "ctxlab"
c.CourseDirectory.root = str(root)
c.CourseDirectory.source_directory = str(masters_directory(root).relative_to(root))
c.CourseDirectory.release_directory = "build/release"
# nbgrader copies whatever lies beside a master into the release, and next to the student's running code.
c.CourseDirectory.ignore = [*CourseDirectory.ignore.default(), "private"]

release_steps = GenerateAssignment.preprocessors.default()
release_steps.insert(release_steps.index(ClearSolutions) + 1, RestoreStubs)
c.GenerateAssignment.preprocessors = [RequireCurrent, *release_steps]
c.Autograde.sanitize_preprocessors = [RequireCurrent, *Autograde.sanitize_preprocessors.default()]
c.RequireCurrent.root = str(root)
c.GenerateFeedback.preprocessors = [ClearHiddenTests, SafeFeedback, *GenerateFeedback.preprocessors.default()]
c.HTMLExporter.template_file = str(PAGE_TEMPLATE)

# A student who deletes a test cell must not keep the marks of an earlier submission.
c.OverwriteCells.add_missing_cells = True
c.Execute.shutdown_kernel = "immediate"

# A new gradebook runs `alembic`, which is not on PATH under pipx or in an environment that is not activated.
os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
