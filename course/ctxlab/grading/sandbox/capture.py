"""What the running cell prints and displays, collected in the run's own process."""

import base64
import io
import json
from typing import Any

from ctxlab.grading import limits


class Outputs:
    """The running cell's outputs, in notebook format and within the caps."""

    def __init__(self) -> None:
        self.items: list[dict[str, Any]] = []
        self.capturing_widgets: set[str] = set()
        self._characters = {"stdout": 0, "stderr": 0}
        self._bytes = 0

    def write(self, name: str, text: str) -> None:
        room = limits.STREAM_CHARACTERS - self._characters[name]
        if self.capturing_widgets or not text or room <= 0:
            return
        self._characters[name] += len(text)
        text = text if len(text) < room else text[:room] + "\n... Output truncated ...\n"
        if self.items and self.items[-1].get("name") == name:
            self.items[-1]["text"] += text
        else:
            self.items.append({"output_type": "stream", "name": name, "text": text})

    def add(self, kind: str, **fields: Any) -> None:
        if self.capturing_widgets or (kind == "display_data" and self._bytes > limits.CELL_OUTPUT_BYTES):
            return
        encoded = json.dumps({"output_type": kind, **fields}, default=_as_text, skipkeys=True)
        self._bytes += len(encoded)
        if self._bytes <= limits.CELL_OUTPUT_BYTES or kind == "error":
            self.items.append(json.loads(encoded))
        elif kind == "execute_result":
            # A result can be partial credit, so its text is never dropped.
            self.items.append({"output_type": kind, "data": {"text/plain": fields["data"]["text/plain"][:1000]}})

    def take(self) -> list[dict[str, Any]]:
        items, self.items = self.items, []
        self._characters = dict.fromkeys(self._characters, 0)
        self._bytes = 0
        self.capturing_widgets.clear()
        return items


def _as_text(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes) else repr(value)


outputs = Outputs()


class Stream(io.TextIOBase):
    encoding = "UTF-8"

    def __init__(self, name: str, descriptor: int) -> None:
        self.name = name
        self._descriptor = descriptor

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text)}")
        outputs.write(self.name, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor
