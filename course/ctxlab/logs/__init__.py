"""Real sessions and projects: `logs.timeline(logs.read(path))`, `logs.audit(folder)`."""

from ctxlab.logs.auditing import Audit, audit
from ctxlab.logs.folders import recent
from ctxlab.logs.sample_projects import sample_audit, sample_project, write_sample_project

__all__ = ["Audit", "audit", "recent", "sample_audit", "sample_project", "write_sample_project"]
