"""JupyterLab as a student needs it: private to this computer, offline, and without the instructor's tools."""

import os
import secrets
import sysconfig
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyterlab import labapp
from jupyterlab.handlers.announcements import NeverCheckForUpdate
from traitlets.config import Config

from ctxlab.i18n import Translator
from ctxlab.kit.kernel import ThisPython
from ctxlab.kit.workspace import SETTINGS

_STYLE = Path(__file__).with_name("lab_style")
_HIDDEN_EXTENSIONS = [
    "@jupyter/nbgrader",
    "@jupyter-notebook/lab-extension",
    "@jupyterlab/apputils-extension:announcements",
    # Its buttons cover the first words of a right-to-left cell.
    "@jupyterlab/cell-toolbar-extension",
    "@jupyterlab/extensionmanager-extension",
    "@jupyterlab/lsp-extension",
]


def serve(folder: Path, notebook: str, t: Translator) -> None:
    """Open `notebook` in the browser, and run until the student stops the server."""
    # No configuration file is read or written, so none can turn off the token, open a port or load an extension.
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    # `ctxlab` and `python` then work in JupyterLab's terminal and after `!` without activating anything.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    token = secrets.token_hex(24)
    start_page = f"/lab/tree/{quote(notebook)}"
    server = labapp.LabApp.initialize_server(config=_config(folder, start_page, token))
    # The port is bound by the loop's first callback, so the address is announced only when it answers.
    server.io_loop.add_callback(_announce, f"http://127.0.0.1:{server.port}{start_page}?token={token}", t)
    server.start()


def _announce(address: str, t: Translator) -> None:
    print(t("JupyterLab is opening in your browser. If it does not, go to this address:"))
    print(f"  {address}")
    print(t("Leave this window open while you work. To stop, save your notebooks and press Ctrl+C twice."), flush=True)


def _config(folder: Path, start_page: str, token: str) -> Config:
    config = Config()
    config.ServerApp.update(
        ip="127.0.0.1",
        root_dir=str(folder),
        # In a container the student is often root.
        allow_root=True,
        log_level="ERROR",
        kernel_spec_manager_class=ThisPython,
        jpserver_extensions={"jupyter_server_terminals": True},
        tornado_settings={"page_config_hook": _hide_extensions, "static_custom_path": [str(_STYLE)]},
    )
    config.MappingKernelManager.transport_encryption = "auto"
    config.IdentityProvider.token = token
    config.LabApp.update(
        default_url=start_page,
        log_level="ERROR",
        check_for_updates_class=NeverCheckForUpdate,
        news_url=None,
        custom_css=True,
        extension_manager="readonly",
        user_settings_dir=str(folder / SETTINGS / "settings"),
        workspaces_dir=str(folder / SETTINGS / "workspaces"),
    )
    return config


def _hide_extensions(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    return {**page, "disabledExtensions": [*page["disabledExtensions"], *_HIDDEN_EXTENSIONS], "buildCheck": False}
