"""Headless Chromium, for tests and benchmarks."""

import os
import shutil

THIS_MACHINE_ONLY = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def launch(playwright, *options, hosts=THIS_MACHINE_ONLY):
    """`hosts` are its rules for resolving names."""
    executable = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert executable, "Install Chromium, or set CHROMIUM to its path."
    options = ["--disable-quic", f"--host-resolver-rules={hosts}", *options]
    return playwright.chromium.launch(executable_path=executable, args=options)
