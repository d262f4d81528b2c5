"""One real kernel that runs many notebooks, each in an empty namespace and with no network."""

from contextlib import contextmanager

from jupyter_client.manager import start_new_kernel
from nbformat.v4 import output_from_msg

# The kernel's own channels are ZeroMQ's, which do not pass through Python's sockets.
NO_NETWORK = """
import sys
sys.network_attempts = []

def refuse(event, args, attempts=sys.network_attempts):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        attempts.append(event)
        raise OSError("no network")

sys.addaudithook(refuse)
"""
OUTPUTS = ("stream", "display_data", "execute_result", "error")


class Kernel:
    def __init__(self, client):
        self.client = client

    def execute(self, source):
        messages = []
        self.client.execute_interactive(source, output_hook=messages.append, timeout=120, stop_on_error=False)
        return [output_from_msg(message) for message in messages if message["msg_type"] in OUTPUTS]

    def run(self, notebook, folder):
        self.execute(f"import os, sys; os.chdir({str(folder)!r}); sys.network_attempts.clear()\n%reset -f")
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = self.execute(cell.source)
        assert self.execute("import sys; sys.network_attempts")[0].data["text/plain"] == "[]", "it used the network"
        return notebook


@contextmanager
def offline_kernel(env):
    options = ["--HistoryManager.hist_file=:memory:", "--log-level=ERROR"]
    manager, client = start_new_kernel(env=env, extra_arguments=options)
    try:
        kernel = Kernel(client)
        assert not kernel.execute(NO_NETWORK)
        yield kernel
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def failures(notebook):
    return [
        f"{cell.id}: {output.get('ename', '')} {output.get('evalue', output.get('text'))}"
        for cell in notebook.cells
        for output in cell.get("outputs", ())
        if output.output_type == "error" or output.get("name") == "stderr"
    ]
