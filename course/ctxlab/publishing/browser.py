"""What a page can ask of the Python in its worker. Requests and replies are JSON."""

import json
from collections.abc import Callable
from typing import Any

from ctxlab import panels
from ctxlab.errors import InputError
from ctxlab.i18n import translator, use


def answer(request: str) -> str:
    arguments = json.loads(request)
    use(arguments.pop("lang"))
    return json.dumps(_METHODS[arguments.pop("method")](**arguments))


def _compute(panel: str, inputs: Any) -> Any:
    return panels.reply(panel, inputs, translator().code)


def _read_files(panel: str, paths: list[str]) -> Any:
    try:
        return {"inputs": panels.load(panel).from_files(paths)}
    except InputError as error:
        return {"error": str(error)}


def _run(earlier: list[str], code: str, then: str = "") -> Any:
    """Run a cell as if the page had been run from the top; `then` is the check that follows an answer."""
    from ctxlab.publishing import cells
    from ctxlab.publishing.prelude import prelude

    namespace = cells.new_namespace()
    before = [cells.run(step, namespace, quiet=True) for step in prelude(earlier, code)]
    outputs = cells.run(code, namespace)
    if then and not cells.failed(outputs):
        outputs += cells.run(then, namespace)
    if cells.failed(outputs) and outputs[-1]["name"] == "NotPassed":
        outputs.pop()  # The check has already shown why.
    broken = next(filter(cells.failed, before), None)
    if broken and cells.failed(outputs):
        t = translator()
        cause = t("An earlier cell that this one uses has an error:")
        outputs.insert(-1, broken[-1] | {"text": f"{cause}\n{broken[-1]['text']}"})
    return {"outputs": outputs}


_METHODS: dict[str, Callable[..., Any]] = {"compute": _compute, "read_files": _read_files, "run": _run}
