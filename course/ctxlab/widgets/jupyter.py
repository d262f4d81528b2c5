"""A panel in a notebook."""

from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from ctxlab import panels
from ctxlab.panels import outline
from ctxlab.widgets import assets


class PanelWidget(anywidget.AnyWidget):
    _esm = assets.source("unpack.js") + assets.source("jupyter.js")

    frame = traitlets.Dict().tag(sync=True)
    bundle = traitlets.Dict().tag(sync=True)

    def __init__(self, name: str, inputs: Mapping[str, Any], lang: str) -> None:
        frame = panels.compute(name, inputs, lang)
        super().__init__(frame=frame, bundle=assets.bundle(name))
        self.on_msg(self._answer)

    def _answer(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        reply = {"error": self.frame["ui"]["failed"]}
        try:
            reply = panels.reply(self.frame["panel"], message["inputs"], self.frame["lang"])
        finally:
            # A bug keeps its traceback, in the log, but must not leave the widget waiting.
            self.send({"id": message["id"], "reply": reply})

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": outline.to_html(self.frame), "text/plain": outline.to_text(self.frame)}, metadata
