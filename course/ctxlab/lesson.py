"""What a lesson's cells call to show something."""

from os import PathLike
from typing import Any

from ctxlab import host
from ctxlab.i18n import translator


def show(name: str, /, **inputs: Any) -> None:
    """Show a widget. `controls=[...]` names the inputs that the reader can change; without it, all of them."""
    host.current().panel(name, inputs, translator().code)


def quiz(id: str) -> None:
    """Ask one of the course's questions: predict first, then see every option explained."""
    show("quiz", id=id)


def audit(folder: str | PathLike[str] | None = None, /, *, personal: bool = True, **inputs: Any) -> None:
    """Show what a project loads before the first prompt. With no folder, a sample: `sample="bloated"` or `"lean"`."""
    from ctxlab import logs

    show("audit", **inputs, **({} if folder is None else {"project": logs.audit(folder, personal)}))


def replay(path: str | PathLike[str] | None = None, /, *, text: bool = True, **inputs: Any) -> None:
    """Replay a session log, or a sample with no path. `text=False` leaves out prompts, commands and paths."""
    if path is not None:
        from ctxlab import logs

        trace = logs.read(path)
        inputs["trace"] = trace if text else trace.without_text()
    show("replay", **inputs)
