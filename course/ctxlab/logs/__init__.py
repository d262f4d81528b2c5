"""Real sessions and projects: `logs.report(logs.read(path))`, `logs.timeline(...)`, `logs.audit(folder)`."""

# From Python 3.15 these load on first use, so that `ctxlab replay` starts without them.
__lazy_modules__ = [
    "ctxlab.logs.auditing",
    "ctxlab.logs.folders",
    "ctxlab.logs.sample_projects",
    "ctxlab.logs.samples",
    "ctxlab.logs.timelines",
]

from ctxlab.logs.auditing import Audit, audit
from ctxlab.logs.folders import recent
from ctxlab.logs.reading import read
from ctxlab.logs.reporting import report
from ctxlab.logs.sample_projects import sample_audit, sample_project, write_sample_project
from ctxlab.logs.samples import sample, sample_data
from ctxlab.logs.timelines import timeline
from ctxlab.logs.trace import Trace

__all__ = [
    "Audit",
    "Trace",
    "audit",
    "read",
    "recent",
    "report",
    "sample",
    "sample_audit",
    "sample_data",
    "sample_project",
    "timeline",
    "write_sample_project",
]
