"""Fills in the built page's HTML, for a server or for a static site."""

import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from cowcards._text import say

STATIC = Path(__file__).parents[1] / "static"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
"""The parts of the Content Security Policy that a meta tag can carry."""

# The routes that people share. The first match counts.
_SHARED = {
    "replay": "/r/|/t/[^/]+/replay/",
    "table": "/t/",
    "daily": "/daily(/|$)",
    "pad": "/pad/",
    "group": "/g/",
    "night": "/n/",
    "challenge": "/c/",
}


def page_html(root: str, tags: Iterable[str]) -> str:
    """Returns the page with its files under `root`, and `tags` before any tag that loads a file."""
    page = (STATIC / "index.html").read_text("utf-8").replace('="./', f'="{root}')
    return page.replace("<!-- tags -->", "\n    ".join(tags))


def meta(name: str, content: str, attribute: str = "name") -> str:
    return f'<meta {attribute}="{name}" content="{escape(content)}">'


def engine_tags(folder: Path) -> list[str]:
    """Tells the page which engine is its own, if one has been built in `folder`."""
    return [meta("cowcards-engine", f"engine/{m.name}") for m in folder.glob("manifest-*.json")]


def preview_tags(route: str, site_url: str | None) -> list[str]:
    """Returns Open Graph tags. They depend only on the kind of route, so they reveal nothing."""
    kind = next((kind for kind, start in _SHARED.items() if re.match(start, route)), "home")
    properties = {
        "type": "website",
        "site_name": say("site-title-home"),
        "title": say(f"site-title-{kind}"),
        "description": say("site-description" if kind == "home" else f"site-about-{kind}"),
    }
    if site_url:
        properties |= {
            "url": site_url + quote(route),
            "image": f"{site_url}/preview.png",
            "image:width": "1200",
            "image:height": "630",
            "image:alt": say("site-preview-picture"),
        }
    tags = [meta(f"og:{name}", value, "property") for name, value in properties.items()]
    return [*tags, meta("twitter:card", "summary_large_image" if site_url else "summary")]
