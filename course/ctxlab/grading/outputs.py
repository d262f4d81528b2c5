"""Outputs come from a student's process: keep only well-formed ones that are safe to open."""

import base64
import re
from typing import Any

from ctxlab.grading import markup
from ctxlab.grading.notebook import images, text_of
from ctxlab.grading.session import Reply

# A test that starts a program may count on that program's stderr to fail.
_STARTS_PROGRAMS = re.compile(r"subprocess|os\.(system|popen|write)")


def safe_outputs(reply: Reply, count: int, test: str | None) -> list[dict[str, Any]]:
    """nbgrader fails a test for anything on stderr. That stands only if the test wrote it, not the student's code."""
    forgiven = test is not None and not reply.test_complained and not _STARTS_PROGRAMS.search(test)
    safe: list[dict[str, Any]] = []
    for output in reply.outputs:
        kind = output.get("output_type")
        if kind == "stream":
            name = "stderr" if output.get("name") == "stderr" and not forgiven else "stdout"
            safe.append({"output_type": kind, "name": name, "text": text_of(output.get("text"))})
        elif kind == "error":
            lines = output["traceback"] if isinstance(output.get("traceback"), list) else []
            words = {key: text_of(output.get(key)) for key in ("ename", "evalue")}
            safe.append({"output_type": kind, **words, "traceback": [text_of(line) for line in lines]})
        elif kind in ("display_data", "execute_result") and isinstance(output.get("data"), dict):
            numbered = {"execution_count": count} if kind == "execute_result" else {}
            safe.append({"output_type": kind, "data": _bundle(output["data"]), "metadata": {}, **numbered})
    return safe


def _bundle(data: dict[str, Any]) -> dict[str, str]:
    bundle = {"text/plain": text_of(data.get("text/plain")) or " ", **images(data)}
    if html := text_of(data.get("text/html")):
        bundle["text/html"] = str(markup.clean(html))
    elif svg := text_of(data.get("image/svg+xml")):
        # As a picture, an SVG's scripts do not run.
        bundle["text/html"] = f'<img src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'
    elif markdown := text_of(data.get("text/markdown")):
        bundle["text/html"] = str(markup.prose(markdown))
    return bundle
