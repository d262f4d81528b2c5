"""What a lesson's cells call to show something."""

from typing import Any

from ctxlab import host
from ctxlab.i18n import translator


def show(name: str, /, **inputs: Any) -> None:
    """Show a widget. `controls=[...]` names the inputs that the reader can change; without it, all of them."""
    host.current().panel(name, inputs, translator().code)


def quiz(id: str) -> None:
    """Ask one of the course's questions: predict first, then see every option explained."""
    show("quiz", id=id)
