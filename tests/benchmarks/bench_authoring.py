"""The instructor's commands as whole processes, on generated courses and, in a full run, on the real one."""

from generated_course import LESSONS, REAL, course, site
from measuring import RUN, Row, both, scratch


def _handout(of):
    return of.ctxlab("handout", "-o", scratch() / "handout.zip")


def rows():
    size = f"generated lessons: {LESSONS}"
    yield Row("`ctxlab build`, the first time", size, both(lambda scale: course(scale).first_build))
    one = ("build", "--lesson", "01", "--lang", "en")
    yield Row("`ctxlab build`, the first lesson in English", size, both(lambda scale: course(scale).ctxlab(*one)))
    yield Row("`ctxlab handout`", size, both(lambda scale: _handout(course(scale))))
    yield Row("`mkdocs build --strict`", size, both(lambda scale: site(course(scale))[1]))
    yield Row("`ctxlab messages`", "cannot grow: every catalogue", [course(1).ctxlab("messages")])
    if not RUN.quick:
        # --check computes every file and proves every grader as a build does, and leaves the checkout alone.
        yield Row("`ctxlab build --check`", "the real course", [REAL.ctxlab("build", "--check")], "30 s")
        yield Row("`ctxlab handout`", "the real course", [_handout(REAL)], "5 s")
        yield Row("`mkdocs build --strict`", "the real course", [site(REAL)[1]], "40 s")
