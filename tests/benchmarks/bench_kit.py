"""The students' commands and checks."""

import sys
from importlib.metadata import version

import nbformat
import peers
from generated_course import EXERCISES, FIRST, LESSONS, course
from measuring import CTXLAB, SCALES, Row, both, command, first_call, scratch
from support.course import answered_notebook


def _answered(scale):
    path = scratch() / f"{FIRST}.ipynb"
    nbformat.write(answered_notebook(course(scale).root, FIRST, "he"), path)
    return path


def _validate(scale):
    taken = command(sys.executable, "-m", "nbgrader", "validate", _answered(scale), env=course(scale).env)
    assert "Success" in taken.output, taken.output
    return taken


def _every_exercise(scale, function):
    """With the reference answers."""
    notebook = answered_notebook(course(scale).root, FIRST, "he")
    answers = {cell.id: cell.source for cell in notebook.cells if cell.id.removeprefix("newest_").isdigit()}
    setup = "\n".join(["import ctxlab; ctxlab.use('he')", *answers.values()])
    return first_call(setup, "\n".join(f"ctxlab.{function}('{FIRST}/{name}')" for name in answers), course(scale).env)


def rows():
    ours = [command(*CTXLAB, "--help")]
    bare = peers.beside("bare Python", lambda: [command(sys.executable, "-c", "")], ours)
    yield Row("`ctxlab --help`", "cannot grow", ours, bare)
    start = (*CTXLAB, "start", "--lang", "he", "--dir", ".", "--no-open")
    figures = both(lambda scale: command(*start, env=course(scale).env))
    yield Row("`ctxlab start --no-open`", f"generated lessons: {LESSONS}", figures, "0.5 s")
    ours = both(lambda scale: command(*CTXLAB, "check", _answered(scale), env=course(scale).env))
    peer = peers.beside(f"nbgrader {version('nbgrader')} validate", lambda: both(_validate), ours)
    yield Row("`ctxlab check`", f"{EXERCISES} exercises, and the sample's", ours, peer)
    for function in ("check", "hint"):
        yield Row(
            f"`ctxlab.{function}` of each",
            f"{EXERCISES} exercises",
            [_every_exercise(scale, function) for scale in SCALES],
        )
