"""Widgets in Python, from inputs to JSON text, and through a real Jupyter kernel, from a request to its answer."""

import json
import os
import time
from contextlib import ExitStack
from functools import cache

import nbformat
from generated_course import FIRST, REAL, REQUESTS, course
from measuring import SCALES, Row, Time, best, both, calls, clock, median_time, scratch
from support.course_kernel import offline_kernel
from widget_cases import LANG, widget_rows

WIDGET = "application/vnd.jupyter.widget-view+json"


def _reading(inputs):
    """Source that gives these inputs."""
    path = scratch() / "inputs.json"
    path.write_text(json.dumps(inputs))
    return f"json.loads(open({str(path)!r}).read())"


@cache
def _computed(case, scale):
    setup = f"import json; inputs = {_reading(case.inputs(scale))}"
    call = f"from ctxlab import panels; json.dumps(panels.compute({case.panel!r}, inputs[n], {LANG!r}))"
    return calls(setup, "", call, course(scale).env)


def _widgets(kernel, source):
    outputs = kernel.execute(source)
    assert "error" not in [output.output_type for output in outputs], outputs
    return [output.data[WIDGET]["model_id"] for output in outputs if WIDGET in output.get("data", {})]


def _first_widget(of, slug):
    """From no kernel, through a lesson's cells, until one shows a widget."""
    cells = nbformat.read(of.root / f"course/{LANG}/{slug}.ipynb", as_version=4).cells
    start = time.perf_counter()
    with offline_kernel(os.environ | of.env) as kernel:
        started = time.perf_counter() - start
        assert any(_widgets(kernel, cell.source) for cell in cells if cell.cell_type == "code")
        return Time(time.perf_counter() - start, f"the kernel's start: {Time(started)}")


def _round_trips(kernel, case, scale):
    first, *changes = case.inputs(scale)
    [model] = _widgets(kernel, f"ctxlab.show({case.panel!r}, **{_reading(first)})")

    def ask(inputs):
        data = {"method": "custom", "content": {"id": "change", "inputs": inputs}}
        kernel.client.shell_channel.send(kernel.client.session.msg("comm_msg", {"comm_id": model, "data": data}))
        while (message := kernel.client.get_iopub_msg(timeout=120))["msg_type"] != "comm_msg":
            pass
        reply = message["content"]["data"]["content"]["reply"]
        assert "error" not in reply, reply

    return median_time(clock(ask, inputs) for inputs in changes)


def rows():
    yield from widget_rows(lambda case, scale: _computed(case, scale)[0], "first frame in a new Python, with imports")
    yield from widget_rows(lambda case, scale: _computed(case, scale)[1], "a change, to JSON", "16 ms; at most 12x")
    what = "A new kernel to a lesson's first widget"
    yield Row(what, f"{REQUESTS} requests", both(lambda scale: best(lambda: _first_widget(course(scale), FIRST))))
    yield Row(what, "the real lesson 1", [best(lambda: _first_widget(REAL, "01-tokens"))])
    with ExitStack() as stack:
        kernels = {scale: stack.enter_context(offline_kernel(os.environ | course(scale).env)) for scale in SCALES}
        for kernel in kernels.values():
            _widgets(kernel, f"import json, ctxlab; ctxlab.use({LANG!r})")
        yield from widget_rows(
            lambda case, scale: _round_trips(kernels[scale], case, scale), "a change, through a kernel"
        )
