"""The template environment of the feedback and the class report. Every value is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from ctxlab.grading import markup
from ctxlab.grading.table import points


@cache
def template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("ctxlab.grading"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"points": points, "with_code": markup.with_code}
    return environment.get_template(name)
