"""What a browser is shown when it comes by a name that the server doesn't know."""

import shlex
from html import escape
from urllib.parse import quote

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response
from starlette.types import Scope

from cowcards._hosts.server.callers import address_of
from cowcards._hosts.server.network import is_own_machine
from cowcards._hosts.server.page.page_html import STATIC
from cowcards._text import say

# Any file that this page requested would be refused too, so its style and picture are inline.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{icon}">
<style>
body {{ max-width: 36rem; margin: 8vh auto; padding: 0 1.25rem; overflow-wrap: anywhere;
  font: 1.1rem/1.5 ui-rounded, system-ui, sans-serif; background: #fbf0d9; color: #3a2416 }}
h1 {{ line-height: 1.2 }}
img {{ border-radius: 22px }}
pre {{ padding: 1rem; border-radius: 14px; white-space: pre-wrap; background: #94764b30 }}
@media (prefers-color-scheme: dark) {{ body {{ background: #16201f; color: #fbf0d9 }} }}
</style>
<main>
<img src="{icon}" alt="" width="96" height="96">
<h1>{title}</h1>
<p>{unknown} {guest}</p>
<p>{owner}</p>
<pre>{command}</pre>
</main>
"""


def wants_page(scope: Scope) -> bool:
    accepted = HTTPConnection(scope).headers.get("accept", "")
    return "text/html" in accepted and not scope["path"].startswith("/api/")


def unknown_host_page(scope: Scope, prefix: str) -> Response:
    headers = HTTPConnection(scope).headers
    host = headers.get("host", "")
    scheme = "https" if headers.get("x-forwarded-proto") == "https" else scope["scheme"]
    command = ["cowcards", "serve", "--public-url", f"{scheme}://{host}{prefix}"]
    if "x-forwarded-for" in headers and is_own_machine(proxy := address_of(scope)):
        command += ["--trust-proxy", proxy]
    fields = {
        "title": say("site-host-title"),
        "unknown": say("site-host-unknown", host=host),
        "guest": say("site-host-guest"),
        "owner": say("site-host-owner"),
        "command": shlex.join(command),
        "icon": "data:image/svg+xml," + quote((STATIC / "icon.svg").read_bytes()),
    }
    page = _PAGE.format_map({name: escape(text) for name, text in fields.items()})
    return HTMLResponse(page, 403, {"Content-Security-Policy": _POLICY})
