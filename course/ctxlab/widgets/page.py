"""A frame as one HTML file that needs nothing else. With no Python behind it, it has no inputs to change."""

import json
from html import escape

from ctxlab.panels import Frame, outline
from ctxlab.widgets import assets

_POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; style-src 'unsafe-inline' blob:; img-src data:"


def standalone(frame: Frame) -> str:
    # The inputs can be a whole session, which the page has no use for.
    payload = json.dumps({"frame": {**frame, "inputs": {}}, "bundle": assets.bundle(frame["panel"])})
    inert = payload.replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="{frame["lang"]}" dir="{frame["dir"]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
<title>{escape(frame["title"])}</title>
<body data-ctx-theme="auto" style="max-width:72rem;margin:1rem auto;padding:0 .5rem;font-family:system-ui">
<main>{outline.to_html(frame)}</main>
<script type="application/json" id="payload">{inert}</script>
<script type="module">
{assets.source("unpack.js")}
const {{ frame, bundle }} = JSON.parse(document.getElementById("payload").textContent);
const {{ mount, view }} = await unpack(bundle);
await mount(document.querySelector("main"), {{ view, frame }});
</script>
</html>
"""
