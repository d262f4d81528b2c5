"""Where a lesson's output goes: Jupyter, a terminal, or whatever a page installs.

This is the bottom layer, so that any folder can show something. The default hosts reach upwards only when called.
"""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol


class Host(Protocol):
    def html(self, markup: str, text: str, metadata: Mapping[str, Any] | None = None) -> None:
        """Show `markup`, which the caller has escaped, or `text` where HTML cannot be shown."""

    def panel(self, name: str, inputs: Mapping[str, Any], lang: str) -> None:
        """Show a widget. Raises InputError if the panel refuses `inputs`."""


class TextHost:
    def html(self, markup: str, text: str, metadata: Mapping[str, Any] | None = None) -> None:
        print(text)

    def panel(self, name: str, inputs: Mapping[str, Any], lang: str) -> None:
        frame = import_module("ctxlab.panels").compute(name, inputs, lang)
        print(import_module("ctxlab.panels.outline").to_text(frame))


class JupyterHost:
    def html(self, markup: str, text: str, metadata: Mapping[str, Any] | None = None) -> None:
        bundle = {"text/html": markup, "text/plain": text}
        import_module("IPython.display").display(bundle, raw=True, metadata=dict(metadata or {}))

    def panel(self, name: str, inputs: Mapping[str, Any], lang: str) -> None:
        widget = import_module("ctxlab.widgets.jupyter").PanelWidget(name, inputs, lang)
        import_module("IPython.display").display(widget)


_installed: Host | None = None


def current() -> Host:
    if _installed is not None:
        return _installed
    ipython = sys.modules.get("IPython")
    in_kernel = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    return JupyterHost() if in_kernel else TextHost()


def notebook_path() -> str | None:
    """The notebook that this kernel was started for, where Jupyter says so."""
    return getattr(sys.modules["__main__"], "__session__", None)


def install(host: Host | None) -> Host | None:
    """Send output to `host`, or to the default for None. Returns what was installed before."""
    global _installed
    previous, _installed = _installed, host
    return previous
