"""The template environment of the feedback and the class report. Every value is escaped."""

from functools import cache

from jinja2 import Template

from ctxlab.grading import markup
from ctxlab.grading.table import points
from ctxlab.kit.templating import html_templates


@cache
def template(name: str) -> Template:
    environment = html_templates("ctxlab.grading")
    environment.filters |= {"points": points, "with_code": markup.with_code}
    return environment.get_template(name)
